//! Plays the synthesiser through rodio.

use super::opening::OPENING;
use crate::sound::{SAMPLE_RATE, Synth};
use parking_lot::Mutex;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::Duration;

/// Samples made under one lock: 2.5 ms, which is how late a new cue can start.
const BLOCK: usize = 120;
/// The device holds two of these, which is 20 ms. rodio's own choice comes to about 100.
const PERIOD: u32 = 480;
const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();
/// How often to look for a device that has gone.
const RETRY_LOST: Duration = Duration::from_secs(1);
/// How often to look for one that has never been there.
const RETRY_ABSENT: Duration = Duration::from_secs(10);

/// Gives the device, and word of when it has gone.
fn open() -> Result<(MixerDeviceSink, Receiver<()>), DeviceSinkError> {
    let _turn = OPENING.lock();
    let (tell, gone) = mpsc::channel();
    let failed = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged) {
            let _ = tell.send(());
            // The caller tries again at once, for ever.
            sleep(Duration::from_millis(50));
        }
    };
    let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(failed);
    let mut sink = builder.with_buffer_size(BufferSize::Fixed(PERIOD)).open_sink_or_fallback()?;
    sink.log_on_drop(false);
    Ok((sink, gone))
}

/// Plays until the process ends, through whatever device there is from one time to the next.
pub fn play(synth: Arc<Mutex<Synth>>) {
    std::thread::spawn(move || {
        let mut retry = RETRY_ABSENT;
        loop {
            if let Ok((sink, gone)) = open() {
                let synth = synth.clone();
                sink.mixer().add(rodio::source::from_factory(move || {
                    let mut synth = synth.lock();
                    let samples: Vec<f32> = (0..BLOCK).map(|_| synth.sample()).collect();
                    Some(SamplesBuffer::new(ChannelCount::MIN, RATE, samples))
                }));
                let _ = gone.recv();
                retry = RETRY_LOST;
            }
            sleep(retry);
            synth.lock().drop_effects();
        }
    });
}

pub fn describe() -> Result<String, String> {
    match open() {
        Ok((sink, _)) => Ok(format!(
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
