//! The radar: the whole maze in a corner of the picture, with the hero in its middle.

use super::super::art;
use super::super::level::{centre, fold};
use super::super::rules::hero::Hero;
use super::canvas::Canvas;
use super::ghost::Ghost;
use crate::machine::{Color, GHOST_GREEN, Look, Pixel, Point, Rect, Size};

/// In dots, without its rim.
const SCREEN: Size = Size::new(9, 7);
const RIM: Color = Color::grey(9);

impl Canvas<'_> {
    /// The side of a dot. An octant cell holds two colours, so a dot there is a half block.
    fn dot(&self) -> i32 {
        if self.view.look == Look::Fine || self.frame.size().h >= 88 { 2 } else { 1 }
    }

    fn radar_area(&self) -> Rect {
        let (window, dot) = (self.frame.window(), self.dot());
        let size = Size::new((SCREEN.w + 1) * dot, (SCREEN.h + 1) * dot);
        Rect::at(window.corner() + Point::new((window.w - size.w) & -dot, 0), size)
    }

    /// Whether most of it lies outside the stage.
    pub fn radar_fits_margin(&self) -> bool {
        self.radar_area().overlap(self.stage).is_none_or(|part| part.w <= self.radar_area().w / 2)
    }

    pub fn radar(&mut self, hero: &Hero) {
        let (world, maze) = (self.world, self.world.maze.size());
        // A boss's arena is all in view, as is a small maze in a large window.
        if self.scene.boss.is_some() && self.stage.w >= maze.w || self.stage.size() == maze {
            return;
        }
        let (area, dot) = (self.radar_area(), self.dot());
        let screen = Rect::new(area.x + dot, area.y, area.w - dot, area.h - dot);
        self.frame.fill(area, RIM.scenery());
        self.frame.fill(screen, Color::BLACK.backdrop());
        let mut blip = |at: Point, pixel: Pixel| {
            let at = fold(at - hero.centre() + Point::new(maze.w / 2, maze.h / 2), maze);
            let at = Point::new(at.x * SCREEN.w / maze.w, at.y * SCREEN.h / maze.h);
            self.frame.fill(Rect::at(screen.corner() + at * dot, Size::new(dot, dot)), pixel);
        };
        if let Some(ghost) = Ghost::new(self.view.ghost, world) {
            blip(centre(ghost.area), GHOST_GREEN.scenery());
        }
        world.generators.iter().for_each(|it| blip(it.centre(), art::GENERATOR.actor()));
        world.foes().for_each(|area| blip(centre(area), art::DANGER.actor()));
        world.tokens.iter().for_each(|it| blip(it.body.centre(), art::GOLD.actor()));
        world
            .heroes
            .iter()
            .filter(|it| it.is_alive())
            .for_each(|it| blip(it.centre(), it.seat.color().actor()));
    }
}
