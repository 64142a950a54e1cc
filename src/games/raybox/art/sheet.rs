//! Reads the pictures. A sheet has the frames of a picture side by side, in the marks of
//! [`Ink`]. After the line `miniatures` it may have the picture redrawn in a few pixels, and after
//! the line `sketches` it has it in ASCII. Both go from small to large.

use super::palette::Ink;
use crate::games::raybox::level::Fixed;
use crate::machine::Size;

/// Inks, a column at a time, because walls are drawn that way.
pub struct Bitmap {
    size: Size,
    inks: Vec<Ink>,
}

impl Bitmap {
    fn from_fn(size: Size, ink: impl Fn(i32, i32) -> Ink) -> Self {
        let mut inks = Vec::with_capacity(size.area());
        (0..size.w).for_each(|x| inks.extend((0..size.h).map(|y| ink(x, y))));
        Self { size, inks }
    }

    fn parse(rows: &[&str]) -> Self {
        Self::from_fn(Size::new(rows[0].len() as i32, rows.len() as i32), |x, y| {
            let mark = rows[y as usize].as_bytes()[x as usize];
            Ink(Ink::MARKS.iter().position(|&it| it == mark).expect("a sheet has only inks") as u8)
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The column that is the share `across` of the way from the left.
    pub fn column(&self, across: Fixed) -> &[Ink] {
        let x = (across * self.size.w).floor().clamp(0, self.size.w - 1);
        &self.inks[(x * self.size.h) as usize..][..self.size.h as usize]
    }

    fn get(&self, x: i32, y: i32) -> Ink {
        self.inks
            [(x.clamp(0, self.size.w - 1) * self.size.h + y.clamp(0, self.size.h - 1)) as usize]
    }

    /// Twice as fine, with its stair steps rounded by the Scale2x rule.
    fn doubled(&self) -> Self {
        Self::from_fn(Size::new(2 * self.size.w, 2 * self.size.h), |fine_x, fine_y| {
            let (x, y, dx, dy) = (fine_x / 2, fine_y / 2, fine_x % 2 * 2 - 1, fine_y % 2 * 2 - 1);
            let (beside, over) = (self.get(x + dx, y), self.get(x, y + dy));
            let rounds =
                beside == over && beside != self.get(x, y - dy) && over != self.get(x - dx, y);
            if rounds { beside } else { self.get(x, y) }
        })
    }

    /// So many twelfths as large. Each pixel is put to a vote, in which eyes count for most.
    fn shrunk(&self, twelfths: i32) -> Self {
        let Size { w, h } = self.size;
        let size = Size::new((w * twelfths / 12).max(1), (h * twelfths / 12).max(1));
        Self::from_fn(size, |x, y| {
            let (mut votes, mut cover) = ([0; Ink::MARKS.len()], 0);
            for old_x in x * w / size.w..(x + 1) * w / size.w {
                for old_y in y * h / size.h..(y + 1) * h / size.h {
                    let ink = self.get(old_x, old_y);
                    cover += if ink == Ink::CLEAR { -2 } else { 3 };
                    votes[usize::from(ink.0)] += match ink {
                        Ink::CLEAR => 0,
                        Ink::WHITE => 3,
                        _ if ink.glows() => 3,
                        _ => 2,
                    };
                }
            }
            let winner = (0..).zip(votes).max_by_key(|&(_, votes)| votes).filter(|_| cover >= 0);
            winner.map_or(Ink::CLEAR, |(ink, _)| Ink(ink))
        })
    }
}

/// The runs of lines between blank ones.
fn blocks(text: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = Vec::from_iter(text.lines());
    Vec::from_iter(
        lines.split(|line| line.is_empty()).filter(|block| !block.is_empty()).map(<[_]>::to_vec),
    )
    .into_iter()
}

pub struct Sheet {
    /// Each frame at several sizes, from small to large.
    frames: Vec<[Bitmap; 6]>,
    miniatures: Vec<Bitmap>,
    sketches: Vec<Vec<&'static str>>,
}

impl Sheet {
    pub fn parse(text: &'static str) -> Self {
        let (pixels, sketches) = text.split_once("sketches").unwrap_or((text, ""));
        let (pixels, miniatures) = pixels.split_once("miniatures").unwrap_or((pixels, ""));
        let mut frames = Vec::new();
        for block in blocks(pixels) {
            for index in 0..block[0].split(' ').count() {
                let drawn = Bitmap::parse(&Vec::from_iter(
                    block.iter().filter_map(|row| row.split(' ').nth(index)),
                ));
                let ([tiny, small, half, most], doubled) =
                    ([3, 4, 6, 8].map(|size| drawn.shrunk(size)), drawn.doubled());
                frames.push([tiny, small, half, most, drawn, doubled]);
            }
        }
        Self {
            frames,
            miniatures: blocks(miniatures).map(|rows| Bitmap::parse(&rows)).collect(),
            sketches: blocks(sketches).collect(),
        }
    }

    /// In pixels, as it was drawn.
    pub fn size(&self) -> Size {
        self.frames[0][4].size
    }

    /// The size of a frame that suits a height of `pixels`. Frames count round and round.
    pub fn bitmap(&self, frame: u32, pixels: i32) -> &Bitmap {
        let sizes = &self.frames[frame as usize % self.frames.len()];
        sizes.iter().find(|it| it.size.h * 9 >= pixels * 8).unwrap_or(&sizes[5])
    }

    /// The miniature for a height of about `pixels`. It is drawn as it is, because scaling would lose its eyes.
    pub fn miniature(&self, pixels: i32) -> Option<&Bitmap> {
        let suits = |it: &&Bitmap| (it.size.h * 3 / 4 + 1..=it.size.h * 5 / 4).contains(&pixels);
        self.miniatures.iter().rfind(suits)
    }

    /// The largest sketch that is no taller than `rows`, or else the smallest.
    pub fn sketch(&self, rows: i32) -> &[&'static str] {
        self.sketches.iter().rfind(|lines| lines.len() as i32 <= rows).unwrap_or(&self.sketches[0])
    }
}
