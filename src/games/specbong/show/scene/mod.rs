//! Draws one viewer's picture: the scenery, then all that moves on it.

mod characters;
mod hazards;
mod inset;
mod props;
mod upgrades;
mod weather;

use super::canvas::Canvas;
use super::effects::Effects;
use super::framing::Framing;
use super::layout::Layout;
use super::scenery::Scenery;
use crate::games::specbong::art::materials::Materials;
use crate::games::specbong::art::{COLORS, NamedColors, SPRITES, Sprites};
use crate::games::specbong::level::Stage;
use crate::games::specbong::rules::{World, player::Player};
use crate::machine::{Color, Frame, Point, Rect, Ticks, View};

pub fn draw(world: &World, scenery: &Scenery, effects: &Effects, view: &View, frame: &mut Frame) {
    let own = world.player(view.seat);
    let seat = &effects.seats[own.seat.index()];
    let layout = Layout::new(&world.stage, view, |height| seat.camera.get(height, view.calm));
    let is_one_column = layout.second.is_none();
    let is_fight = world.stage.goal.has_boss() && effects.since_win.is_none();
    let Framing { window, inset } = if is_fight && is_one_column {
        Framing::of_fight(world, &own.climber, layout.first, seat.camera.head_room, view.look)
    } else {
        Framing { window: layout.first, inset: None }
    };
    let shake = if is_one_column { seat.shake.offset(view) } else { Point::ZERO };
    let first = window.shifted(shake);
    let inset = inset.map(|area| area.shifted(shake));
    frame.begin(layout.size, first.corner(), Color::BLACK);
    let picture = scenery.picture(view, layout.size);
    frame.set_palette(picture.palette());
    seat.flash.apply(view, frame);
    let mut draw_column = |window: Rect, frame_corner: Point| {
        let shift = frame_corner - window.corner();
        picture.copy_to(&mut Canvas { frame, window, shift });
        // Arrows and captions keep out from under the inset.
        let inset_height = inset.map_or(0, |area| area.h);
        let window = Rect { y: window.y + inset_height, h: window.h - inset_height, ..window };
        let mut scene = Scene {
            world,
            stage: &world.stage,
            own,
            effects,
            view,
            has_inset: inset.is_some(),
            materials: picture.materials,
            sprites: &SPRITES,
            colors: &COLORS,
            canvas: Canvas { frame, window, shift },
        };
        // Two columns show the whole stage, so there is nothing out of view to point at.
        scene.draw(is_one_column);
        if let Some(window) = inset {
            let canvas = Canvas { window, ..scene.canvas };
            Scene { canvas, ..scene }.draw_inset(&scenery.inset_sky);
        }
    };
    draw_column(first, first.corner());
    if let Some(second) = layout.second {
        draw_column(second, first.corner() + Point::new(first.w, 0));
        draw_gutter(frame, first, second);
    }
}

/// The line between two columns. It is gold beside the part of the stage that both show.
fn draw_gutter(frame: &mut Frame, first: Rect, second: Rect) {
    let x = first.x + first.w;
    frame.fill(Rect::new(x - 1, first.y, 2, first.h), Color::BLACK.scenery());
    let overlap = second.y + second.h - first.y;
    frame.fill(Rect::new(x - 1, first.y, 1, overlap), COLORS.gold.scenery());
    frame.fill(Rect::new(x, first.y + first.h - overlap, 1, overlap), COLORS.gold.scenery());
}

/// One column of the picture, and what it is drawn from.
struct Scene<'a> {
    world: &'a World,
    stage: &'a Stage,
    /// The viewer's player, whose items, holes and weather are shown.
    own: &'a Player,
    effects: &'a Effects,
    view: &'a View,
    /// An inset shows the boss, who is out of view.
    has_inset: bool,
    materials: &'static Materials,
    sprites: &'static Sprites,
    colors: &'static NamedColors,
    canvas: Canvas<'a>,
}

impl Scene<'_> {
    /// Draws all that is in front of the scenery, from back to front.
    fn draw(&mut self, with_arrows: bool) {
        self.draw_air();
        self.draw_props();
        self.draw_ghost();
        self.draw_yetis();
        self.draw_penguin();
        self.draw_icicles();
        self.draw_hazards();
        self.draw_climbers();
        self.draw_balls();
        self.draw_strike();
        self.draw_water();
        if with_arrows {
            self.draw_arrows();
        }
        self.draw_knock_out_captions();
        let to_frame = self.canvas.to_frame();
        self.effects.sparks.draw(self.canvas.frame, &to_frame);
        self.effects.scores.draw(self.canvas.frame, &to_frame);
        self.effects.seats[self.own.seat.index()].caption.draw(self.canvas.frame, &to_frame);
    }

    /// Alternates between 0 and 1, every `ticks` ticks.
    fn alternate(&self, ticks: Ticks) -> usize {
        (self.effects.clock / ticks % 2) as usize
    }

    /// Alternates between 0 and 1 for a bob or a flicker. In a calm view it stays at 0.
    fn bob(&self, ticks: Ticks) -> i32 {
        if self.view.calm { 0 } else { self.alternate(ticks) as i32 }
    }
}
