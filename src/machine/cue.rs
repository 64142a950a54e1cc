//! What a game asks the speakers and the rumble motors for. The games share one set of
//! effects, so that they sound like one console, and each brings its own tune.

use super::Seat;

macro_rules! sounds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A sound effect. Its number goes to `connect` clients, so new ones go at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound { $($(#[$doc])* $name,)* }

        impl Sound {
            /// Every effect, in order.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

sounds! {
    /// A menu's cursor moves.
    MenuMove,
    /// An item is chosen.
    MenuPick,
    /// A menu closes.
    MenuBack,
    /// The console plays this one and the next three around each level.
    Ready,
    /// Play starts.
    Go,
    /// A level is won.
    Clear,
    /// A run is lost.
    GameOver,
    /// A soft tick for a footstep or a rung.
    Step,
    /// A rising chirp.
    Jump,
    /// A soft thud.
    Land,
    /// A light gun.
    Shot,
    /// A deep, noisy gun.
    Blast,
    /// An enemy fires.
    EnemyShot,
    /// A shot meets something that it does not break.
    Ricochet,
    /// An enemy is hurt.
    Hit,
    /// A block or a ball breaks.
    Crumble,
    /// An enemy dies.
    Pop,
    /// A long, loud crash.
    Explosion,
    /// Something appears.
    Spawn,
    /// An enemy has seen the player.
    Alert,
    /// A whoosh.
    Throw,
    /// A bite.
    Munch,
    /// A small prize.
    Coin,
    /// A larger one.
    Bonus,
    /// A new ability.
    PowerUp,
    /// A bright chime.
    Key,
    /// A slow, rising chime.
    Secret,
    /// Something slides and shuts.
    Door,
    /// A refusal.
    Locked,
    /// A warble.
    Teleport,
    /// Something worth having shrinks or is lost.
    Wither,
    /// Time is short.
    Warning,
    /// The player is hurt, and lives.
    Hurt,
    /// The player dies.
    Death,
    /// A short fanfare.
    ExtraLife,
    /// One tick of a bonus being counted.
    Tally,
}

/// One effect to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// Which one.
    pub sound: Sound,
    /// Semitones above the sound's own pitch, for chains and sizes.
    pub pitch: i8,
    /// The one player whom it concerns, or everybody.
    pub seat: Option<Seat>,
}

/// What a show asks to be heard, and told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cues {
    sounds: Vec<Cue>,
    lessons: Vec<&'static str>,
}

impl Cues {
    /// Plays `sound` to everybody.
    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(Cue { sound, pitch: 0, seat: None });
    }

    /// Plays it to one player.
    pub fn play_for(&mut self, seat: Seat, sound: Sound) {
        self.play_pitched(seat, sound, 0);
    }

    /// Plays it to one player, `pitch` semitones higher.
    pub fn play_pitched(&mut self, seat: Seat, sound: Sound, pitch: i8) {
        self.sounds.push(Cue { sound, pitch, seat: Some(seat) });
    }

    /// Explains something that the player has met, in a line of at most 70 characters. A line is
    /// shown once a run, however often it is asked for.
    pub fn explain(&mut self, lesson: &'static str) {
        if !self.lessons.contains(&lesson) {
            self.lessons.push(lesson);
        }
    }

    /// All that has been explained, in order.
    pub fn lessons(&self) -> &[&'static str] {
        &self.lessons
    }

    /// Whether `sound` is waiting to be played.
    pub fn has(&self, sound: Sound) -> bool {
        self.sounds.iter().any(|cue| cue.sound == sound)
    }

    /// Takes the sounds that are waiting.
    pub fn drain(&mut self) -> impl Iterator<Item = Cue> {
        self.sounds.drain(..)
    }
}

/// The music that a show wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Music {
    /// Its place among the cartridge's tunes.
    pub tune: usize,
    /// Plays it a third faster.
    pub hurry: bool,
}

/// Looping music in tracker notation. A voice is a list of steps: a note such as `C4` or `F#3`,
/// `-` to hold it and `.` to rest. Drums are `k` (kick), `s` (snare), `h` (hat) and `.`.
/// `|` marks a bar for the reader. Each voice loops at its own length.
#[derive(Debug, PartialEq, Eq)]
pub struct Tune {
    /// The length of a step.
    pub step_ms: u32,
    /// The notes of its key, without octaves, as in `A B C D E F G`. The voices keep to them.
    pub scale: &'static str,
    /// The melody.
    pub lead: &'static str,
    /// The lower voice.
    pub bass: &'static str,
    /// The beat.
    pub drums: &'static str,
}
