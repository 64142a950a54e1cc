//! Makes a replay's film, by drawing it as a watcher at 80x24 would see it.

use super::ConsoleConfig;
use super::context::Context;
use super::paint::Canvas;
use super::player::Player;
use super::scene::Scene;
use crate::machine::{Catalogue, Seat, Ticks};
use crate::records::BOT_PREFIX;
use crate::replay::{
    FILM_SIZE, FILM_TICKS, Film, FilmWriter, Picture, Playback, SeatScore, Still, VerifiedReplay,
};
use crate::terminal::Peer;
use std::sync::Arc;

/// Gives None if it is from other rules, or once `is_wanted` gives false for the tick it is at.
pub fn make_film(
    replay: Arc<VerifiedReplay>,
    catalogue: Catalogue,
    mut is_wanted: impl FnMut(Ticks) -> bool,
) -> Option<Film> {
    // A film shows no player's name, because that could not be changed or erased afterwards.
    let mut seats = replay.replay.summary.seats.clone();
    for (number, SeatScore { name, .. }) in (1..).zip(&mut seats) {
        if !name.is_empty() && !name.starts_with(BOT_PREFIX) {
            *name = format!("P{number}");
        }
    }
    let player = Player::new(ConsoleConfig::new(catalogue, Peer::File, FILM_SIZE, 0));
    let mut playback = Playback::new(replay);
    let mut canvas = Canvas::default();
    canvas.resize(FILM_SIZE);
    let mut film = FilmWriter::default();
    for tick in (0..=playback.length()).step_by(FILM_TICKS as usize) {
        if !is_wanted(tick) {
            return None;
        }
        let mut cues = Vec::new();
        playback.seek(tick, &mut cues);
        let Picture::Run(run) = playback.picture() else { return None };
        let scene = Scene::of_replay(run, &seats);
        let [cells, true_color_cells] = [false, true].map(|true_color| {
            let mut cx = Context::plain(&player, run.spec().cartridge, FILM_SIZE);
            cx.abilities.style.true_color = true_color;
            canvas.begin_frame(cx.style());
            scene.paint(&cx, &mut canvas);
            canvas.grid.cells().into()
        });
        let pads = std::array::from_fn(|seat| playback.held(Seat::new(seat)));
        film.add(Still { cells, true_color_cells, music: run.music(), cues, pads });
    }
    Some(film.finish())
}
