//! Makes a replay's film, by drawing it as a watcher at 80x24 would see it.

use super::Visit;
use super::context::Context;
use super::paint::Canvas;
use super::player::Player;
use super::scene;
use crate::machine::{Catalogue, Seat};
use crate::replay::{FILM_SIZE, FILM_TICKS, Film, Picture, Playback, Verified};
use crate::terminal::Peer;
use std::sync::Arc;

/// Gives None if it is from other rules, or once `goes_on` gives false for the tick it is at.
pub fn film(
    verified: Arc<Verified>,
    catalogue: Catalogue,
    mut goes_on: impl FnMut(u32) -> bool,
) -> Option<Film> {
    let player = Player::new(Visit::new(catalogue, Peer::Recording, FILM_SIZE, 0));
    let (mut playback, mut canvas, mut tick) = (Playback::new(verified), Canvas::default(), 0);
    let roster = scene::roster_of(&playback);
    canvas.resize(FILM_SIZE);
    let film = Film::shoot(|still| {
        still.cues.clear();
        playback.seek(tick, &mut still.cues);
        let (Picture::Run(run), true) =
            (playback.picture(), tick <= playback.length() && goes_on(tick))
        else {
            return false;
        };
        scene::paint(&Context::of_replay(&player, run, &roster, FILM_SIZE), &mut canvas);
        still.cells = canvas.grid.cells().into();
        still.pads = std::array::from_fn(|seat| playback.held(Seat::new(seat)));
        (still.music, tick) = (run.music(), tick + FILM_TICKS);
        true
    });
    (tick > playback.length()).then_some(film)
}
