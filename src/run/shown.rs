//! A run with its picture and sound. Only what somebody sees needs one: verifying, pilots and
//! `check` play a plain [`Run`].

use super::{Phase, Playable, Run, RunChange, RunSpec};
use crate::machine::{
    AnyShow, Cue, Cues, Ending, Frame, Meter, Meters, Music, Outcome, Pad, Pose, Rgb, Seat, Seats,
    Sound, Stats, Ticks, View,
};
use std::ops::Deref;

/// How dark a new scene is at each step, in per cent. Each step repaints the screen, so they are few.
const FADE_IN: [i32; 3] = [80, 52, 25];
const FADE_STEP: Ticks = 4;

#[derive(Clone)]
pub struct ShownRun {
    run: Run,
    show: Box<dyn AnyShow>,
    cues: Cues,
    /// One for each seat while late keys may change the run, and otherwise none.
    confirmed_scores: Vec<ConfirmedScore>,
}

/// How a seat is doing, as far as that is sure.
#[derive(Clone, Copy)]
struct ConfirmedScore {
    stats: Stats,
    /// Among rivals, the first meter has what they compete for, such as frags or gold.
    contested_meter: Option<Meter>,
}

impl Deref for ShownRun {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.run
    }
}

fn new_show(run: &Run, seed: u64) -> Box<dyn AnyShow> {
    (run.spec().cartridge.program.new_show)(run.rules(), seed)
}

/// What the console plays as a run goes from one phase to the next.
fn sound_between(before: Phase, after: Phase) -> Option<Sound> {
    match (before, after) {
        (Phase::Cleared(_) | Phase::Loading, Phase::Ready(_)) => Some(Sound::Ready),
        (Phase::Ready(_) | Phase::Cleared(_) | Phase::Loading, Phase::Playing) => Some(Sound::Go),
        (Phase::Playing, Phase::Cleared(_)) | (Phase::Cleared(_), Phase::Ending(_)) => {
            Some(Sound::Clear)
        }
        (Phase::Playing | Phase::Cleared(_), Phase::Over(outcome)) => {
            let is_lost = matches!(outcome, Outcome::GameOver | Outcome::Draw);
            Some(if is_lost { Sound::GameOver } else { Sound::Clear })
        }
        _ => None,
    }
}

impl ShownRun {
    pub fn new(spec: RunSpec) -> Self {
        let run = Run::new(spec);
        let mut cues = Cues::default();
        if matches!(run.phase(), Phase::Ready(_)) {
            cues.play(Sound::Ready);
        }
        Self { show: new_show(&run, run.spec().seed), run, cues, confirmed_scores: Vec::new() }
    }

    /// Advances the run one tick, and has the show follow it.
    pub fn tick(&mut self, pads: &[Pad]) {
        let phase_before = self.phase();
        let levels_before = self.levels_started();
        self.run.tick(pads);
        if self.levels_started() != levels_before {
            self.show = new_show(&self.run, self.spec().seed);
        } else if let Phase::Ready(left) = phase_before {
            self.show.wait(self.run.rules(), left);
        } else if phase_before == Phase::Playing {
            self.show.react(self.run.rules(), &mut self.cues);
        }
        if let Some(sound) = sound_between(phase_before, self.phase()) {
            self.cues.play(sound);
        }
    }

    /// As [`Run::preview`].
    pub(crate) fn preview(&mut self, pads: &[Pad], awaited: Seats) -> Seats {
        self.run.rules_mut().begin_preview(awaited);
        self.tick(pads);
        self.run.rules_mut().end_preview()
    }

    /// Takes the place of the run that was `seen`, which is at the same level.
    pub(crate) fn ease_from(&mut self, seen: &Self) {
        self.show.ease_from(self.run.rules(), &*seen.show, seen.rules());
    }

    /// Has [`Self::confirmed_stats`] and [`Self::meters`] give the scores of the `confirmed` run, so that none is
    /// seen to fall back.
    pub(crate) fn show_scores_of(&mut self, confirmed: &Self) {
        let has_rivals = self.spec().mode.is_versus();
        self.confirmed_scores.clear();
        self.confirmed_scores.extend(confirmed.seats().map(|seat| ConfirmedScore {
            stats: confirmed.stats(seat),
            contested_meter: if has_rivals { confirmed.meters(seat)[0] } else { None },
        }));
    }

    /// The score and lives to show for `seat`. Unlike [`Run::stats`], they leave out the ticks that a late
    /// key may still change.
    pub fn confirmed_stats(&self, seat: Seat) -> Stats {
        match self.confirmed_scores.get(seat.index()) {
            Some(confirmed) => confirmed.stats,
            None => self.run.stats(seat),
        }
    }

    /// The ending and how far it has got, if that is what there is to see.
    pub fn shown_ending(&self) -> Option<(Ending, Ticks)> {
        match self.phase() {
            Phase::Ending(age) => Some((self.ending()?, age)),
            Phase::Over(Outcome::Cleared) => {
                self.ending().map(|ending| (ending, ending.length - 1))
            }
            _ => None,
        }
    }

    pub fn draw(&self, view: &View, frame: &mut Frame) {
        match self.shown_ending() {
            Some((ending, age)) => (ending.draw)(age, view, frame),
            None => self.show.draw(self.rules(), view, frame),
        }
        if let Some(&percent) =
            self.age_of_scene().and_then(|age| FADE_IN.get((age / FADE_STEP) as usize))
            && !view.calm
        {
            frame.set_fade(Rgb::BLACK, percent);
        }
    }

    /// The ticks since a level's ready beat or the ending began, while that lasts. A run that has
    /// not begun may wait for long, so its picture is not dark.
    fn age_of_scene(&self) -> Option<Ticks> {
        match self.phase() {
            Phase::Ending(age) => Some(age),
            _ => self.ticks_of_ready_beat().filter(|_| self.levels_passed() > 0),
        }
    }

    /// Takes the sounds since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain()
    }

    /// All that the game has explained so far, in order.
    pub fn lessons(&self) -> &[&'static str] {
        self.cues.lessons()
    }

    pub fn meters(&self, seat: Seat) -> Meters {
        let mut meters = self.show.meters(self.rules(), seat);
        if let Some(confirmed) = self.confirmed_scores.get(seat.index()) {
            meters[0] = confirmed.contested_meter.or(meters[0]);
        }
        meters
    }

    /// How the first seat would be seen as a ghost.
    pub fn pose(&self) -> Option<Pose> {
        self.show.pose(self.rules(), Seat::FIRST)
    }

    /// What wins the level in play.
    pub fn goal(&self) -> String {
        self.show.goal(self.rules()).unwrap_or_else(|| self.spec().goal().into())
    }

    pub fn music(&self) -> Option<Music> {
        match self.phase() {
            Phase::Playing => Some(self.show.music(self.rules())),
            Phase::Ending(_) => Some(Music { tune: self.ending()?.tune, hurry: false }),
            _ => None,
        }
    }
}

impl Playable for ShownRun {
    fn start(spec: RunSpec) -> Self {
        Self::new(spec)
    }

    fn run(&self) -> &Run {
        &self.run
    }

    fn play(&mut self, pads: &[Pad]) {
        drop(self.take_cues());
        self.tick(pads);
    }

    fn apply(&mut self, change: RunChange) {
        let digest_before = matches!(change, RunChange::Preset(_)).then(|| self.digest());
        self.run.apply(change);
        // A preset may be another level, whose scenery the old show does not have.
        if digest_before.is_some_and(|before| before != self.digest()) {
            self.show = new_show(&self.run, 0);
        }
    }
}
