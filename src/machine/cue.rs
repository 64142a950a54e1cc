//! What a game asks the speakers and the rumble motors for. The games share one set of
//! effects, so that they sound like one console, and each brings its own tune.

use super::Seat;

macro_rules! sounds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A sound effect. Its number goes to `connect` clients, so new ones go at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound { $($(#[$doc])* $name,)* }

        impl Sound {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

sounds! {
    MenuMove,
    MenuPick,
    MenuBack,
    /// The console plays this one and the next three around each level.
    Ready,
    Go,
    Clear,
    GameOver,
    /// A soft tick for a footstep or a rung.
    Step,
    Jump,
    Land,
    Shot,
    /// A deep, noisy gun.
    Blast,
    EnemyShot,
    /// A shot meets something that it does not break.
    Ricochet,
    /// An enemy is hurt.
    Hit,
    /// A block or a ball breaks.
    Crumble,
    /// An enemy dies.
    Pop,
    Explosion,
    Spawn,
    /// An enemy has seen the player.
    Alert,
    Throw,
    Munch,
    Coin,
    Bonus,
    PowerUp,
    Key,
    Secret,
    Door,
    /// A refusal.
    Locked,
    Teleport,
    /// Something worth having shrinks or is lost.
    Wither,
    Warning,
    /// The player is hurt, and lives.
    Hurt,
    Death,
    ExtraLife,
    /// One tick of a bonus being counted.
    Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    /// Semitones above the sound's own pitch, for chains and sizes.
    pub pitch: i8,
    /// The one player whom it concerns, or everybody.
    pub seat: Option<Seat>,
}

/// The cues of one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cues(Vec<Cue>);

impl Cues {
    pub fn play(&mut self, sound: Sound) {
        self.0.push(Cue { sound, pitch: 0, seat: None });
    }

    pub fn play_for(&mut self, seat: Seat, sound: Sound) {
        self.play_pitched(seat, sound, 0);
    }

    pub fn play_pitched(&mut self, seat: Seat, sound: Sound, pitch: i8) {
        self.0.push(Cue { sound, pitch, seat: Some(seat) });
    }

    pub fn has(&self, sound: Sound) -> bool {
        self.0.iter().any(|cue| cue.sound == sound)
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Cue> {
        self.0.drain(..)
    }
}

/// Looping music in tracker notation. A voice is a list of steps: a note such as `C4` or `F#3`,
/// `-` to hold it and `.` to rest. Drums are `k` (kick), `s` (snare), `h` (hat) and `.`.
/// `|` marks a bar for the reader. Each voice loops at its own length.
#[derive(Debug, PartialEq, Eq)]
pub struct Tune {
    pub step_ms: u32,
    pub lead: &'static str,
    pub bass: &'static str,
    pub drums: &'static str,
}
