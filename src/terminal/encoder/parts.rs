//! Chooses the rows to send when a frame is too large for the link. The middle goes first, because
//! that is where cameras and menus put what matters, and rows that have had to wait catch up.

use crate::machine::Rect;

/// Runs of one glyph cost a compressed link this many times less than other bytes.
const RUN_DISCOUNT: usize = 12;

/// The size of `bytes` as a link feels it. Without the discount, one blank screen would make a
/// narrow link seem wide.
pub fn weigh(bytes: &[u8]) -> usize {
    let pairs = bytes.chunks(255).zip(bytes.get(3..).unwrap_or_default().chunks(255));
    let same =
        |(old, new): (&[u8], &[u8])| old.iter().zip(new).map(|(a, b)| u8::from(a == b)).sum::<u8>();
    let repeats: usize = pairs.map(same).map(usize::from).sum();
    bytes.len() - repeats + repeats / RUN_DISCOUNT
}

/// How much of a frame may be sent.
#[derive(Clone, Copy, Debug)]
pub struct Budget<'a> {
    /// Roughly, and as [`weigh`] gives them.
    pub bytes: usize,
    /// Cells that are sent whatever they cost: the HUD, and menus.
    pub urgent: &'a [Rect],
}

impl Budget<'_> {
    pub const WHOLE: Self = Self { bytes: usize::MAX, urgent: &[] };
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// What it takes to bring it up to date, in the units of `Mask::cost`.
    pub cost: u32,
    /// How many frames it has been left out of. It is sent while this is zero.
    pub waited: i32,
    /// How far the picture has moved across since it was last sent.
    pub across: i32,
}

#[derive(Debug)]
pub struct Parts {
    pub rows: Vec<Row>,
    order: Vec<usize>,
    /// It depends on the view and the game, so it is taken from the last large frame.
    bytes_a_cost: f32,
}

impl Default for Parts {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Parts {
    pub fn new(height: usize) -> Self {
        let rows = vec![Row::default(); height];
        let order = Vec::from_iter(0..height);
        Self { rows, order, bytes_a_cost: 2.0 }
    }

    /// Leaves out the rows that `bytes` do not reach, and gives the cost of the rest.
    pub fn choose(&mut self, bytes: usize) -> u32 {
        let Self { rows, order, bytes_a_cost } = self;
        let most = (bytes as f32 / *bytes_a_cost) as u32;
        let height = rows.len() as i32;
        if rows.iter().map(|row| row.cost).sum::<u32>() > most {
            order.sort_unstable_by_key(|&y| {
                ((2 * y as i32 - height).abs() - rows[y].waited * height / 2, y)
            });
        }
        let mut spent = 0;
        for &y in order.iter() {
            let row = &mut rows[y];
            let goes = spent < most || row.cost == 0;
            spent += if goes { row.cost } else { 0 };
            row.waited = if goes { 0 } else { (row.waited + 1).min(height) };
        }
        spent
    }

    /// Learns from a frame whose rows were chosen for `cost`.
    pub fn sent(&mut self, cost: u32, bytes: &[u8]) {
        if cost > 500 {
            self.bytes_a_cost = (weigh(bytes) as f32 / cost as f32).clamp(1.0, 6.0);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.rows.iter().all(|row| row.waited == 0)
    }
}
