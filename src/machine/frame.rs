//! The framebuffer that games draw into, and the pair of them that a viewer flips.

use super::{Color, Fade, Layer, Pixel, Point, Rect, Rgb, ScenePalette, Seat, Size, Sprite};
use arrayvec::ArrayString;
use std::fmt::{Display, Write};

/// One character cell of a game that draws its own ASCII view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// Printable ASCII. It is shown on [`Color::BLACK`], as the frame's palette has that.
    pub mark: u8,
    /// Its ink.
    pub color: Color,
}

impl Glyph {
    /// A space.
    pub const BLANK: Self = Self { mark: b' ', color: Color::WHITE };
}

/// Real text over the picture, which stays sharp at any enlargement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// In the frame's own coordinates.
    pub centre: Point,
    /// What it says.
    pub text: ArrayString<40>,
    /// Its ink.
    pub color: Color,
}

/// What a [`Frame`] is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Surface {
    #[default]
    /// Coloured pixels.
    Pixels,
    /// Character cells, for a game with an ASCII view of its own.
    Glyphs,
}

/// A picture of the size that the game chose. The display enlarges it by a whole number and
/// centres it, or shrinks it. Drawing is in stage coordinates, and is clipped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    surface: Surface,
    size: Size,
    origin: Point,
    palette: ScenePalette,
    fade: Option<Fade>,
    pixels: Vec<Pixel>,
    glyphs: Vec<Glyph>,
    labels: Vec<Label>,
    tags: Vec<Tag>,
}

/// A label that has players' names in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tag {
    /// Its place among the labels.
    label: usize,
    subject: Option<Seat>,
    words: &'static str,
    object: Option<Seat>,
}

impl Tag {
    /// A seat that has no `name` is called `P1` and so on. What does not fit is left out.
    fn text<'a>(self, name: impl Fn(Seat) -> Option<&'a str>) -> ArrayString<40> {
        let mut text = ArrayString::new();
        let write_name = |text: &mut ArrayString<40>, seat: Option<Seat>| {
            let Some(seat) = seat else { return };
            if name(seat).is_none_or(|name| text.try_push_str(name).is_err()) {
                _ = write!(text, "P{}", seat.index() + 1);
            }
        };
        write_name(&mut text, self.subject);
        _ = text.try_push_str(self.words);
        write_name(&mut text, self.object);
        text
    }
}

impl Frame {
    /// Starts a picture in one colour, whose top left corner is the stage's point `origin`.
    /// The display scrolls the terminal by the change in `origin`, which saves repainting.
    pub fn begin(&mut self, size: Size, origin: Point, ground: Color) {
        self.reset(Surface::Pixels, size, origin);
        self.pixels.resize(size.area(), ground.backdrop());
    }

    /// Starts a blank picture of `size` character cells, at most the view's columns and rows.
    pub fn begin_glyphs(&mut self, size: Size, origin: Point) {
        self.reset(Surface::Glyphs, size, origin);
        self.glyphs.resize(size.area(), Glyph::BLANK);
    }

    fn reset(&mut self, surface: Surface, size: Size, origin: Point) {
        (self.surface, self.size, self.origin) = (surface, size, origin);
        self.palette = ScenePalette::default();
        self.fade = None;
        self.pixels.clear();
        self.glyphs.clear();
        self.labels.clear();
        // Room made now keeps the first pop-up from allocating in mid-play.
        self.labels.reserve(96);
        self.tags.clear();
        self.tags.reserve(64);
    }

    /// Gives the picture's colours their looks in 24 bits. Call it after [`Self::begin`]. Without
    /// it, each colour looks like its stand-in.
    pub fn set_palette(&mut self, palette: &ScenePalette) {
        self.palette = palette.clone();
    }

    /// The looks of its colours.
    pub fn palette(&self) -> &ScenePalette {
        &self.palette
    }

    /// Moves all its colours `percent` of the way `toward` one, on a terminal that has 24-bit
    /// colour. Each change repaints the whole screen, so fade in a few large steps.
    pub fn set_fade(&mut self, toward: Rgb, percent: i32) {
        self.fade = (percent > 0).then_some(Fade { toward, percent });
    }

    /// Its fade, if it has one.
    pub fn fade(&self) -> Option<Fade> {
        self.fade
    }

    /// What it was begun as.
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// In pixels, or in glyphs.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The part of the stage that is in view.
    pub fn window(&self) -> Rect {
        Rect::at(self.origin, self.size)
    }

    /// All pixels in reading order.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// All pixels in reading order, to draw on.
    pub fn pixels_mut(&mut self) -> &mut [Pixel] {
        &mut self.pixels
    }

    /// All glyphs in reading order.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    /// All glyphs in reading order, to draw on.
    pub fn glyphs_mut(&mut self) -> &mut [Glyph] {
        &mut self.glyphs
    }

    /// The text over it.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The pixel at `at`, if that is in view.
    pub fn get(&self, at: Point) -> Option<Pixel> {
        self.size.index(at - self.origin).map(|index| self.pixels[index])
    }

    /// Sets one pixel.
    pub fn plot(&mut self, at: Point, pixel: Pixel) {
        if let Some(index) = self.size.index(at - self.origin) {
            self.pixels[index] = pixel;
        }
    }

    /// Sets every pixel of `area`.
    pub fn fill(&mut self, area: Rect, pixel: Pixel) {
        self.each_row(area, |_, row| row.fill(pixel));
    }

    /// Draws `sprite` with its top left corner at `at`.
    pub fn sprite(&mut self, sprite: &Sprite, at: Point, layer: Layer) {
        self.stamp(sprite, at, |color| color.on(layer));
    }

    /// Draws `sprite` with its colours passed through `paint`, for flashes and shimmers.
    pub fn stamp(&mut self, sprite: &Sprite, at: Point, paint: impl Fn(Color) -> Pixel) {
        self.each_row(Rect::at(at, sprite.size()), |from, row| {
            for (pixel, color) in row.iter_mut().zip(sprite.row(from.x, from.y)) {
                *pixel = color.map_or(*pixel, &paint);
            }
        });
    }

    /// Writes up to 40 characters of ASCII, centred on `centre` if that is in view.
    pub fn label(&mut self, centre: Point, text: impl Display, color: Color) {
        let mut label = Label { centre: centre - self.origin, text: ArrayString::new(), color };
        if self.window().contains(centre) && write!(label.text, "{text}").is_ok() {
            self.labels.push(label);
        }
    }

    /// Writes the name of the player in `seat`, in that seat's colour.
    pub fn name_tag(&mut self, centre: Point, seat: Seat) {
        self.label_with_names(centre, Some(seat), "", None, seat.color());
    }

    /// Writes `words` between the names of two players, as in `ann fragged bob`. Either may be left out.
    pub fn label_with_names(
        &mut self,
        centre: Point,
        subject: Option<Seat>,
        words: &'static str,
        object: Option<Seat>,
        color: Color,
    ) {
        let tag = Tag { label: self.labels.len(), subject, words, object };
        self.label(centre, tag.text(|_| None), color);
        if self.labels.len() > tag.label {
            self.tags.push(tag);
        }
    }

    /// Puts the players' own names in the tags.
    pub(crate) fn fill_tags<'a>(&mut self, name: impl Fn(Seat) -> Option<&'a str>) {
        for tag in &self.tags {
            self.labels[tag.label].text = tag.text(&name);
        }
    }

    /// Visits the visible part of each row of `area`, with its offset from the area's corner.
    fn each_row(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut [Pixel])) {
        let Some(seen) = area.overlap(self.window()) else { return };
        for y in seen.y..seen.y + seen.h {
            let start = ((y - self.origin.y) * self.size.w + seen.x - self.origin.x) as usize;
            let row = &mut self.pixels[start..start + seen.w as usize];
            visit(Point::new(seen.x, y) - area.corner(), row);
        }
    }
}

/// A game redraws the whole back frame, the flip swaps the two, and the display reads the front.
#[derive(Debug, Default)]
pub struct DoubleBuffer {
    front: Frame,
    back: Frame,
}

impl DoubleBuffer {
    pub fn back(&mut self) -> &mut Frame {
        &mut self.back
    }

    pub fn flip(&mut self) {
        std::mem::swap(&mut self.front, &mut self.back);
    }

    pub fn front(&self) -> &Frame {
        &self.front
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Color = Color::cube(5, 0, 0);

    #[test]
    fn a_sprite_is_masked_and_clipped_in_stage_coordinates() {
        let mut frame = Frame::default();
        frame.begin(Size::new(2, 2), Point::new(10, 10), Color::WHITE);
        let sprite = Sprite::parse("rrr rr. r.r", &[('r', RED)]);
        frame.sprite(&sprite, Point::new(9, 9), Layer::Actor);
        let ground = Color::WHITE.backdrop();
        let red = RED.actor();
        assert_eq!(frame.pixels(), [red, ground, ground, red]);
    }

    #[test]
    fn a_label_gets_the_names_of_the_seats_that_have_any() {
        let mut frame = Frame::default();
        frame.begin(Size::new(2, 2), Point::ZERO, RED);
        frame.label_with_names(Point::ZERO, Some(Seat::new(1)), " ate ", Some(Seat::FIRST), RED);
        frame.fill_tags(|seat| (seat == Seat::FIRST).then_some("ann"));
        assert_eq!(frame.labels()[0].text.as_str(), "P2 ate ann");
    }

    #[test]
    fn drawing_shows_only_after_the_flip() {
        let mut buffers = DoubleBuffer::default();
        buffers.back().begin(Size::new(1, 1), Point::ZERO, RED);
        assert!(buffers.front().pixels().is_empty());
        buffers.flip();
        assert_eq!(buffers.front().pixels(), [RED.backdrop()]);
    }
}
