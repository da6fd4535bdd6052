//! The game's sounds, built into the program and mixed by miniaudio.

use include_dir::{Dir, include_dir};
use maudio::MaResult;
use maudio::data_source::sources::decoder::{Borrowed, Decoder, DecoderBuilder};
use maudio::engine::Engine;
use westerlies::{Ambience, Mood, Sound};

/// How long one wind takes to give way to the next.
const FADE_MILLISECONDS: u64 = 300;

static WAVE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/sounds");

/// A voice for every sound. A sound that fails to play is no reason to stop the game, so the
/// methods report nothing.
pub struct Audio {
    sounds: Vec<Voice>,
    /// The winds all loop for ever, and all but one are faded out.
    winds: Vec<Voice>,
    music: Vec<Voice>,
    engine: Engine,
}

struct Voice {
    // The player reads from the decoder, so it must be dropped first.
    player: maudio::sound::Sound,
    _decoder: Box<Decoder<f32, Borrowed<'static>>>,
}

impl Audio {
    /// Opens the default audio device, if there is one.
    pub fn open() -> Option<Self> {
        Self::on(without_standard_error(Engine::new).ok()?).ok()
    }

    /// Plays a sound from its start.
    pub fn play(&self, sound: Sound) {
        self.sounds[sound as usize].restart();
    }

    /// Cuts a sound short.
    pub fn stop(&self, sound: Sound) {
        let _ = self.sounds[sound as usize].player.stop_sound();
    }

    /// Fades to another wind, or to none.
    pub fn set_ambience(&self, ambience: Option<Ambience>) {
        for (wind, Voice { player, .. }) in Ambience::ALL.into_iter().zip(&self.winds) {
            let volume = f32::from(ambience == Some(wind));
            player.set_fade_mili(player.current_fade_volume(), volume, FADE_MILLISECONDS);
        }
    }

    /// Sets a mood's volume, out of 100. At 0 it is paused.
    pub fn set_music(&self, mood: Mood, volume: u8) {
        let player = &self.music[mood as usize].player;
        player.set_volume(f32::from(volume) / 100.0);
        let _ = if volume > 0 { player.play_sound() } else { player.stop_sound() };
    }

    /// Silences everything, as the Playdate's system menu does, or lets it be heard again.
    pub fn set_muted(&self, muted: bool) {
        let _ = self.engine.set_volume(f32::from(!muted));
    }

    fn on(engine: Engine) -> MaResult<Self> {
        let voices = |stems: &[&str]| -> MaResult<Vec<Voice>> {
            stems.iter().map(|stem| Voice::new(&engine, stem)).collect()
        };
        let sounds = voices(&Sound::ALL.map(Sound::file_stem))?;
        let winds = voices(&Ambience::ALL.map(Ambience::file_stem))?;
        for Voice { player, .. } in &winds {
            player.set_looping(true);
            player.set_fade_mili(0.0, 0.0, 0);
            player.play_sound()?;
        }
        let music = voices(&Mood::ALL.map(Mood::file_stem))?;
        music.iter().for_each(|voice| voice.player.set_looping(true));
        Ok(Self { sounds, winds, music, engine })
    }
}

impl Voice {
    fn new(engine: &Engine, stem: &str) -> MaResult<Self> {
        let bytes =
            WAVE_FILES.get_file(format!("{stem}.wav")).map_or(&[][..], |file| file.contents());
        let decoder = Box::new(DecoderBuilder::new_f32().from_memory(bytes)?);
        let player = engine.new_sound_from_source(&*decoder)?;
        player.set_spatialization(false);
        Ok(Self { player, _decoder: decoder })
    }

    fn restart(&self) {
        // A sound that has only just ended still counts as playing, and would not start again.
        let _ = self.player.stop_sound();
        let _ = self.player.seek_to_frame(0).and_then(|()| self.player.play_sound());
    }
}

/// Runs `job` with standard error shut off, because ALSA and JACK print a page of complaints
/// when a machine has no sound card.
#[cfg(unix)]
fn without_standard_error<T>(job: impl FnOnce() -> T) -> T {
    use rustix::stdio::{dup2_stderr, stderr};

    let sink = std::fs::File::options().write(true).open("/dev/null");
    let (Ok(original), Ok(sink)) = (rustix::io::dup(stderr()), sink) else {
        return job();
    };
    let _ = dup2_stderr(sink);
    let result = job();
    let _ = dup2_stderr(original);
    result
}

#[cfg(not(unix))]
fn without_standard_error<T>(job: impl FnOnce() -> T) -> T {
    job()
}

#[cfg(test)]
mod tests {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::engine::engine_builder::EngineBuilder;

    use super::*;

    fn without_a_device() -> Audio {
        let engine = EngineBuilder::new().no_device(1, SampleRate::Sr48000).build();
        Audio::on(engine.unwrap()).unwrap()
    }

    /// Whether anything can be heard in the next second of the mix.
    fn is_heard(audio: &Audio) -> bool {
        let mut samples = vec![0.0_f32; 48_000];
        let mut reader = audio.engine.try_acquire_reader().unwrap();
        reader.read_pcm_frames_into(&mut samples).unwrap();
        samples.iter().any(|sample| sample.abs() > 0.005)
    }

    #[test]
    fn every_sound_plays_ends_and_plays_again() {
        let audio = &without_a_device();
        assert!(!is_heard(audio));
        for sound in Sound::ALL {
            for _ in 0..2 {
                audio.play(sound);
                assert!(is_heard(audio), "{sound:?} is silent");
                assert!((0..60).any(|_| !is_heard(audio)), "{sound:?} never ends");
            }
        }
    }

    #[test]
    fn a_tune_can_be_muted_and_stopped() {
        let audio = &without_a_device();
        audio.play(Sound::TitleTune);
        audio.set_muted(true);
        assert!(!is_heard(audio));
        audio.set_muted(false);
        assert!(is_heard(audio));
        audio.stop(Sound::TitleTune);
        assert!(!is_heard(audio));
    }

    #[test]
    fn each_mood_loops_until_it_is_turned_down() {
        let audio = &without_a_device();
        for mood in Mood::ALL {
            audio.set_music(mood, 100);
            let seconds = Vec::from_iter((0..55).map(|_| is_heard(audio)));
            assert!(seconds[0] && seconds[50..].contains(&true), "{mood:?}: {seconds:?}");
            audio.set_music(mood, 2);
            assert!(!is_heard(audio), "{mood:?} stayed loud");
            audio.set_music(mood, 0);
            assert!(!audio.music[mood as usize].player.is_playing(), "{mood:?} played on");
        }
    }

    #[test]
    fn each_wind_loops_until_it_is_faded_out() {
        let audio = &without_a_device();
        for wind in Ambience::ALL {
            audio.set_ambience(Some(wind));
            assert!((0..20).all(|_| is_heard(audio)), "{wind:?} stopped");
            audio.set_ambience(None);
            assert!(is_heard(audio), "{wind:?} was cut off");
            assert!(!is_heard(audio), "{wind:?} blew on");
        }
    }
}
