//! Drawing. A lens traces one ray a column and projects the figures; then the block view or the
//! ASCII view paints that scene, and the overlays go on top.

mod ascii;
mod blocks;
mod canvas;
mod chart;
mod lens;
mod scene;
mod sky;
mod text;

use super::player::Life;
use super::rules::Raybox;
use crate::machine::{Frame, Look, Mode, View};
use lens::Lens;
use scene::Scene;

pub fn draw(game: &Raybox, view: &View, frame: &mut Frame) {
    // Somebody with no life left watches the partner.
    let watching = game.mode == Mode::Coop
        && game.player(view.seat).life == Life::Out
        && game.player(view.seat.other()).life != Life::Out;
    let player = match game.mode {
        Mode::Solo => &game.players[0],
        _ => game.player(if watching { view.seat.other() } else { view.seat }),
    };
    let lens = Lens::new(game, player, view);
    let mut scene = Scene::new(game, player, view, &lens);
    scene.survey();
    match view.look {
        Look::Blocks => blocks::draw(&scene, frame),
        Look::Ascii => ascii::draw(&scene, frame),
    }
    if view.map {
        chart::draw(game, player, frame);
    }
    text::draw(&scene, watching, frame);
}
