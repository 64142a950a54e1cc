//! Plays the synthesiser through rodio.

use crate::sound::{SAMPLE_RATE, Synth};
use parking_lot::Mutex;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate};
use std::sync::Arc;

/// Samples made under one lock: 5 ms, which is how late a new cue can start.
const BLOCK: usize = 240;
const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();

fn open() -> Result<MixerDeviceSink, DeviceSinkError> {
    let mut sink = DeviceSinkBuilder::from_default_device()?.open_sink_or_fallback()?;
    sink.log_on_drop(false);
    Ok(sink)
}

/// Plays until the process ends. Opening a device can be slow, so it is done on a thread.
pub fn play(synth: Arc<Mutex<Synth>>) {
    std::thread::spawn(move || {
        let Ok(sink) = open() else { return };
        sink.mixer().add(rodio::source::from_factory(move || {
            let mut synth = synth.lock();
            let samples: Vec<f32> = (0..BLOCK).map(|_| synth.sample()).collect();
            Some(SamplesBuffer::new(ChannelCount::MIN, RATE, samples))
        }));
        std::mem::forget(sink);
    });
}

pub fn describe() -> Result<String, String> {
    match open() {
        Ok(sink) => Ok(format!(
            "{} channels at {} Hz",
            sink.config().channel_count(),
            sink.config().sample_rate()
        )),
        Err(error) => Err(format!(
            "no sound device could be opened, so play is silent ({:#})",
            anyhow::Error::from(error)
        )),
    }
}
