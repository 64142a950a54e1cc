//! Draws one viewer's picture: the scenery, then all that moves on it.

mod cast;
mod hazards;
mod props;
mod state;

use super::canvas::Canvas;
use super::feedback::Feedback;
use super::layout::Layout;
use super::scenery::Scenery;
use crate::games::specbong::art::inks::GOLD;
use crate::games::specbong::rules::World;
use crate::machine::{Color, Frame, Point, Rect, View};
use state::Scene;

pub fn draw(world: &World, scenery: &Scenery, feedback: &Feedback, view: &View, frame: &mut Frame) {
    let (own, stage) = (world.player(view.seat), &*world.stage);
    let seat = &feedback.seats[own.seat.index()];
    let Layout { size, mut first, second } =
        Layout::new(stage, view, |height| seat.camera.get(height, view.calm));
    if !view.calm && seat.shake % 6 >= 3 && second.is_none() {
        first.y -= view.look.cell().h;
    }
    frame.begin(size, first.corner(), Color::BLACK);
    let picture = scenery.picture(view, size);
    let beside = first.corner() + Point::new(first.w, 0);
    for (window, corner) in
        [(first, first.corner())].into_iter().chain(second.map(|it| (it, beside)))
    {
        let mut canvas = Canvas { frame, window, shift: corner - window.corner() };
        picture.copy_to(&mut canvas);
        let whole = second.is_some();
        let mut scene =
            Scene { world, stage, own, feedback, materials: &picture.materials, view, canvas };
        scene.air();
        scene.props();
        scene.ghost();
        scene.yetis();
        scene.penguin();
        scene.hazards();
        scene.climbers();
        scene.balls();
        scene.weather();
        if !whole {
            scene.markers();
        }
        scene.causes();
        let place = scene.canvas.placer();
        feedback.sparks.draw(frame, &place);
        feedback.scores.draw(frame, &place);
        seat.notice.draw(frame, &place);
    }
    if let Some(second) = second {
        fold(frame, first, second);
    }
}

/// The gutter between two columns, with the part that both show marked in gold.
fn fold(frame: &mut Frame, first: Rect, second: Rect) {
    let x = first.x + first.w;
    frame.fill(Rect::new(x - 1, first.y, 2, first.h), Color::BLACK.scenery());
    let shared = second.y + second.h - first.y;
    frame.fill(Rect::new(x - 1, first.y, 1, shared), GOLD.scenery());
    frame.fill(Rect::new(x, first.y + first.h - shared, 1, shared), GOLD.scenery());
}
