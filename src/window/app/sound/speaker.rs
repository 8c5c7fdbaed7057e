//! The sound device, on a thread of its own.
//!
//! It is opened for a sound, and closed when it fails or has been silent for a while. So a quiet game costs nothing,
//! and after headphones are pulled out the next sound goes to whichever device the system now prefers.

use super::SoundCue;
use super::synth::{SAMPLE_RATE, SoundSamples};
use bevy::prelude::Resource;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Player};
use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// The oldest voice makes way for a new one.
const MAX_VOICES: usize = 6;
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(20);

#[derive(Resource)]
pub struct Speaker(Sender<AudioCommand>);

enum AudioCommand {
    Play { cue: SoundCue, volume: f32 },
    DeviceFailed,
}

struct AudioOutput {
    device: MixerDeviceSink,
    voices: VecDeque<Player>,
}

impl Speaker {
    pub fn start() -> Self {
        let (sender, requests) = channel();
        let failures = sender.clone();
        std::thread::spawn(move || run_audio_thread(&requests, &failures));
        Self(sender)
    }

    pub fn play(&self, cue: SoundCue, volume: f32) {
        _ = self.0.send(AudioCommand::Play { cue, volume });
    }
}

fn run_audio_thread(requests: &Receiver<AudioCommand>, failures: &Sender<AudioCommand>) {
    let (mut output, mut sounds) = (None, HashMap::new());
    loop {
        match requests.recv_timeout(if output.is_some() {
            SILENCE_BEFORE_CLOSING
        } else {
            Duration::MAX
        }) {
            Ok(AudioCommand::Play { cue, volume }) => {
                output = output.or_else(|| AudioOutput::open(failures.clone()));
                if let Some(output) = &mut output {
                    output.play(
                        sounds
                            .entry(cue)
                            .or_insert_with(|| {
                                SamplesBuffer::new(ChannelCount::MIN, SAMPLE_RATE, SoundSamples::synthesise(cue).0)
                            })
                            .clone(),
                        volume,
                    );
                }
            }
            Ok(AudioCommand::DeviceFailed) | Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl AudioOutput {
    /// Only the default device is tried. Listing the others starts JACK's library, which prints its troubles.
    fn open(failures: Sender<AudioCommand>) -> Option<Self> {
        // Without a sound card ALSA writes pages to standard error. This sends them to a buffer instead.
        #[cfg(target_os = "linux")]
        let _messages = alsa::Output::local_error_handler();
        let mut failures = Some(failures);
        // A device that has gone reports so over and over, until it is closed.
        let report_once = move |error| {
            if let Some(failures) = failures.take_if(|_| error != StreamError::BufferUnderrun) {
                _ = failures.send(AudioCommand::DeviceFailed);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_error_callback(report_once);
        let mut device = builder.open_sink_or_fallback().ok()?;
        device.log_on_drop(false);
        Some(Self {
            device,
            voices: VecDeque::new(),
        })
    }

    fn play(&mut self, sound: SamplesBuffer, volume: f32) {
        let voice = Player::connect_new(self.device.mixer());
        voice.set_volume(volume);
        voice.append(sound);
        self.voices.retain(|voice| !voice.empty());
        self.voices.push_back(voice);
        if self.voices.len() > MAX_VOICES {
            self.voices.pop_front();
        }
    }
}
