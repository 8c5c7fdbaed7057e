//! The [`Speaker`] for desktops, which plays through the rodio library on a thread of its own.
//!
//! The device is opened for a sound, and closed when it fails or has been silent for a while. So a quiet game costs
//! nothing, and after headphones are pulled out the next sound goes to whichever device the system now prefers.

use super::SoundCue;
use super::synth::SAMPLE_RATE;
use bevy::prelude::Resource;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Player};
use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// How many sounds may play at once. One more stops the oldest.
const MAX_VOICES: usize = 6;
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(20);
/// One channel.
const MONO: ChannelCount = ChannelCount::MIN;

/// Plays sounds, by sending commands to the audio thread.
#[derive(Resource)]
pub struct Speaker(Sender<AudioCommand>);

/// A message to the audio thread.
enum AudioCommand {
    Play {
        cue: SoundCue,
        volume: f32,
    },
    /// The open device has reported an error, and must be closed.
    DeviceFailed,
}

impl Speaker {
    /// Starts the audio thread. No device is opened until the first sound.
    pub fn start() -> Self {
        let (sender, receiver) = channel();
        let failure_sender = sender.clone();
        std::thread::spawn(move || run_audio_thread(&receiver, &failure_sender));
        Self(sender)
    }

    /// Starts a sound, at a volume from 0 to 1. It is synthesised when it is first needed.
    pub fn play(&self, cue: SoundCue, volume: f32) {
        _ = self.0.send(AudioCommand::Play { cue, volume });
    }
}

/// Carries out commands for as long as the game runs. A device reports its failure through `failure_sender`.
fn run_audio_thread(commands: &Receiver<AudioCommand>, failure_sender: &Sender<AudioCommand>) {
    let mut output: Option<AudioOutput> = None;
    let mut cached_sounds: HashMap<SoundCue, SamplesBuffer> = HashMap::new();
    loop {
        let timeout = if output.is_some() {
            SILENCE_BEFORE_CLOSING
        } else {
            Duration::MAX
        };
        match commands.recv_timeout(timeout) {
            Ok(AudioCommand::Play { cue, volume }) => {
                if output.is_none() {
                    output = AudioOutput::open(failure_sender.clone());
                }
                if let Some(output) = &mut output {
                    let sound = cached_sounds
                        .entry(cue)
                        .or_insert_with(|| SamplesBuffer::new(MONO, SAMPLE_RATE, cue.synthesise()));
                    output.play(sound.clone(), volume);
                }
            }
            Ok(AudioCommand::DeviceFailed) | Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// An open sound device. Dropping it closes the device.
struct AudioOutput {
    device: MixerDeviceSink,
    /// The sounds that may still be playing, oldest first. Dropping one stops it.
    voices: VecDeque<Player>,
}

impl AudioOutput {
    /// Opens the default device. `None` if there is none, or it cannot be opened.
    ///
    /// No other device is tried, because listing them starts JACK's library, which prints errors.
    fn open(failure_sender: Sender<AudioCommand>) -> Option<Self> {
        // Without a sound card ALSA writes pages to standard error. This sends them to a buffer instead.
        #[cfg(target_os = "linux")]
        let _alsa_messages = alsa::Output::local_error_handler();

        // A device that has gone reports so over and over until it is closed, and only the first report is passed on.
        let mut has_reported = false;
        let on_error = move |error| {
            if error != StreamError::BufferUnderrun && !has_reported {
                has_reported = true;
                _ = failure_sender.send(AudioCommand::DeviceFailed);
            }
        };

        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut device = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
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
