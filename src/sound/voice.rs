//! One oscillator playing one note.

pub const SAMPLE_RATE: u32 = 48_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Square,
    /// A pulse that is high for a quarter of the time.
    Reed,
    Triangle,
    Noise,
}

/// A note that may slide. Pitches are MIDI numbers: 60 is middle C.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub wave: Wave,
    pub from: u8,
    pub to: u8,
    pub ms: u32,
    pub level: f32,
}

/// Starting and stopping take this many samples, or they click.
const RAMP: f32 = 96.0;

#[derive(Clone, Debug)]
pub struct Voice {
    tone: Tone,
    age: u32,
    length: u32,
    phase: f32,
    /// Cycles a sample, and what that is multiplied by each sample.
    step: f32,
    slide: f32,
    noise: u16,
}

impl Voice {
    pub fn new(tone: Tone, transpose: i8) -> Self {
        let length = (tone.ms * SAMPLE_RATE / 1000).max(1);
        let octaves = (f32::from(tone.from) + f32::from(transpose.clamp(-24, 24)) - 69.0) / 12.0;
        Self {
            tone,
            age: 0,
            length,
            phase: 0.0,
            step: 440.0 * octaves.exp2() / SAMPLE_RATE as f32,
            slide: ((f32::from(tone.to) - f32::from(tone.from)) / 12.0 / length as f32).exp2(),
            noise: 0x4a35,
        }
    }

    /// None once the note is over.
    pub fn sample(&mut self) -> Option<f32> {
        let left = self.length.checked_sub(self.age)? as f32;
        self.age += 1;
        self.step *= self.slide;
        self.phase += self.step;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            // The shift register of an 8-bit sound chip.
            self.noise = self.noise >> 1 | ((self.noise ^ self.noise >> 1) & 1) << 14;
        }
        let remaining = left / self.length as f32;
        let (wave, decay) = match self.tone.wave {
            Wave::Square => (if self.phase < 0.5 { 1.0 } else { -1.0 }, 0.4 + 0.6 * remaining),
            Wave::Reed => (if self.phase < 0.25 { 1.2 } else { -0.4 }, 0.4 + 0.6 * remaining),
            Wave::Triangle => (4.0 * (self.phase - 0.5).abs() - 1.0, 0.7 + 0.3 * remaining),
            Wave::Noise => (f32::from(self.noise & 1) * 2.0 - 1.0, remaining),
        };
        Some(wave * decay * self.tone.level * (left.min(self.age as f32) / RAMP).min(1.0))
    }
}
