//! Measures the sound files that ship, and checks that they are what the source makes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use synth::{Rendered, SAMPLE_RATE, sounds_folder};
use westerlies::headless::Headless;
use westerlies::{Ambience, Autopilot, Buttons, FRAME_RATE, Mood, Sound};

const FULL_SCALE: f32 = 32_768.0;
const WINDOW: usize = 4096;
/// The sounds of a button or the crank, any one of which may come at any time.
const PRESSES: [Sound; 5] =
    [Sound::Click, Sound::Chart, Sound::MenuMove, Sound::MenuConfirm, Sound::MenuBack];

static MADE: LazyLock<Vec<Rendered>> = LazyLock::new(synth::render_all);

#[test]
fn the_files_are_exactly_what_the_source_makes() {
    let mut made = BTreeSet::new();
    for sound in &*MADE {
        let name = format!("{}.wav", sound.stem);
        let shipped = fs::read(sounds_folder().join(&name)).unwrap();
        let is_fresh = shipped == sound.wav_file().unwrap();
        assert!(is_fresh, "{name} is stale: run `cargo run -p synth`");
        made.insert(name);
    }
    let files = fs::read_dir(sounds_folder()).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    assert_eq!(made, names.filter(|name| !name.starts_with('.')).collect());
}

#[test]
fn a_file_at_half_the_rate_is_still_its_sound() {
    for sound in &*MADE {
        let (made, shipped) = (scaled(sound.samples()), load(sound.stem));
        assert_eq!(made.len(), shipped.len(), "{}", sound.stem);
        // These are the samples that every file has.
        let errors = made.iter().zip(shipped).step_by(2).map(|(made, shipped)| made - shipped);
        let lost = (loudness(&Vec::from_iter(errors)) / loudness(&made)).powi(2);
        assert!(lost < 0.01, "{} loses {lost} of its energy", sound.stem);
    }
}

#[test]
fn the_files_fit_their_share_of_the_bundle() {
    let size = |stem| fs::metadata(sounds_folder().join(format!("{stem}.wav"))).unwrap().len();
    let total: u64 = every_stem().map(size).sum();
    // The zip may be 8 MB, and all else in it is under 1 MB. So it fits however badly these pack.
    assert!(total <= 7 << 20, "{total} bytes");
}

#[test]
fn every_sound_is_audible_centred_and_clear_of_full_scale() {
    for stem in every_stem() {
        let samples = load(stem);
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        let is_music = music_stems().any(|music| music == stem);
        let peaks = if is_music { 0.02..0.06 } else { 0.05..0.7 };
        assert!(peaks.contains(&peak(&samples)), "{stem}");
        assert!(mean.abs() < 0.000_2, "{stem} is off centre by {mean}");
    }
}

#[test]
fn sounds_that_can_coincide_do_not_clip() {
    use Sound::*;
    const BUSIEST: &[Sound] = &[Burner, Crossing, LowFuel, Warning, Hint];
    const ARRIVAL: &[Sound] = &[Landing, Delivery, NewLetter, Hint];
    const DEPARTURE: &[Sound] = &[TakeOff, Warning, Hint];
    // Any one of a row's first sounds may start with all of one of its groups.
    let rows: &[(&[Sound], &[&[Sound]])] = &[
        (&[Warning], &[ARRIVAL, &[Burner, Crossing, Tow], &[TakeOff, MenuConfirm, Hint]]),
        (&[HomecomingTune], &[&[Landing, Delivery], &[ParcelDelivered]]),
        (&[TitleTune], &[&[]]),
        (&[WorldReady], &[&[MenuConfirm]]),
        (&[Storm, Thermal], &[BUSIEST, &[Vent, Crossing, LowFuel, Warning, Hint], DEPARTURE]),
        (&[Undo], &[&[Burner, Crossing, Warning, Hint], &[Vent, Refuse]]),
        (&[Solved, Par], &[&[Landing, Delivery], &[Landing, Warning, Hint]]),
        (&[Choose, ParcelDelivered], &[ARRIVAL]),
        (&[Spoiled, Drop, Hit, Near, Miss], &[BUSIEST, ARRIVAL, DEPARTURE, &[Tow, Warning]]),
        (&[Stamp, BeatPar], &[&[Landing, Delivery], &[MenuConfirm]]),
    ];
    let mut mixes = Vec::new();
    for &(sounds, groups) in rows {
        for &sound in sounds {
            mixes.extend(groups.iter().map(|&group| [group, &[sound]].concat()));
        }
    }
    // A sound that no row names is taken to start at the busiest moment of a flight.
    let named = [&mixes.concat()[..], &PRESSES].concat();
    let others = Sound::ALL.into_iter().filter(|sound| !named.contains(sound));
    mixes.extend(others.map(|sound| [BUSIEST, &[sound]].concat()));
    mixes.iter().for_each(|mix| check_mix(mix));
}

#[test]
fn undo_is_the_softest_sound_and_fits_ten_times_in_a_second() {
    let undo = load(Sound::Undo.file_stem());
    assert!(undo.len() <= SAMPLE_RATE as usize / 10);
    assert!(one_shot_stems().all(|stem| peak(&load(stem)) >= peak(&undo)));
}

#[test]
fn the_sounds_of_a_hurried_voyage_do_not_clip() {
    let files = BTreeMap::from_iter(one_shot_stems().map(|stem| (stem, load(stem))));
    let winds = Ambience::ALL.map(|wind| peak(&load(wind.file_stem())));
    let music = music_stems().map(|stem| peak(&load(stem))).fold(0.0, f32::max);
    let (mut machine, mut pilot) = (Headless::new(1), Autopilot::new());
    // A sound that is asked for again starts over. None is counted as cut short.
    let mut playing = BTreeMap::<&str, &[f32]>::new();
    let mut loudest = 0.0_f32;
    while let Some(mut input) = pilot.input(&machine.game) {
        input.held.set(Buttons::RIGHT, machine.platform.awake);
        machine.step(input);
        for stem in machine.platform.sounds.iter().map(|sound| sound.file_stem()) {
            playing.insert(stem, &files[stem]);
        }
        let wind = machine.platform.ambience.map_or(0.0, |wind| winds[wind as usize]);
        for _ in 0..SAMPLE_RATE / FRAME_RATE {
            let mix: f32 = playing.values_mut().filter_map(|rest| rest.split_off_first()).sum();
            loudest = loudest.max(mix.abs() + wind + music);
        }
    }
    assert_eq!(machine.game.scene(), westerlies::Scene::Result);
    assert!((0.5..1.0).contains(&loudest), "{loudest}");
}

#[test]
fn one_shots_start_and_end_at_rest() {
    let millisecond = SAMPLE_RATE as usize / 1000;
    for stem in one_shot_stems() {
        let samples = load(stem);
        assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0), "{stem}");
        let last_moment = peak(&samples[samples.len() - millisecond..]);
        assert!(last_moment < 0.001, "{stem} is cut off at {last_moment}");
    }
}

#[test]
fn loops_have_no_click_or_jump_at_the_seam() {
    let stems = Ambience::ALL.map(Ambience::file_stem);
    // Halving the rate would blur a break, so each is also measured before that.
    let made = MADE.iter().filter(|sound| stems.contains(&sound.stem));
    let made = made.map(|sound| (sound.stem, scaled(sound.samples())));
    for (stem, mut samples) in made.chain(stems.map(|stem| (stem, load(stem)))) {
        let seam = samples.len() / 2;
        samples.rotate_right(seam);
        // The winds have almost no top, so a break stands out in their higher differences.
        let mut edges = samples.clone();
        for _ in 0..4 {
            edges = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
        }
        let at_seam = peak(&edges[seam - 4..seam]);
        assert!(at_seam < 3.5 * loudness(&edges), "{stem} clicks");
        let moment = SAMPLE_RATE as usize / 5;
        let change = loudness(&samples[seam..][..moment]) / loudness(&samples[seam - moment..seam]);
        assert!((0.75..1.33).contains(&change), "{stem} jumps by {change}");
    }
}

#[test]
fn music_is_long_and_runs_smoothly_round_its_seam() {
    for sound in MADE.iter().filter(|sound| music_stems().any(|stem| stem == sound.stem)) {
        let mut samples = scaled(sound.samples());
        assert!(samples.len() >= 40 * SAMPLE_RATE as usize, "{}", sound.stem);
        samples.rotate_right(100);
        // A break would be a sharper bend than any in the notes that ring on either side of it.
        let bends = Vec::from_iter(samples[..200].windows(3).map(|at| at[0] - 2.0 * at[1] + at[2]));
        let beside = peak(&bends[..96]).max(peak(&bends[102..])) + 2.0 / FULL_SCALE;
        assert!(peak(&bends[96..102]) <= beside, "{} clicks", sound.stem);
    }
}

#[test]
fn music_has_rests_and_keeps_under_the_winds_and_the_one_shots() {
    let least = |levels: &mut dyn Iterator<Item = f32>| levels.fold(1.0, f32::min);
    let wind = least(&mut Ambience::ALL.iter().map(|wind| loudness(&load(wind.file_stem()))));
    let one_shot = least(&mut one_shot_stems().map(|stem| peak(&load(stem))));
    for stem in music_stems() {
        let samples = load(stem);
        let mean = loudness(&samples);
        assert!(mean < 0.6 * wind && peak(&samples) < 0.5 * one_shot, "{stem}");
        let quietest = least(&mut samples.chunks_exact(SAMPLE_RATE as usize / 2).map(loudness));
        assert!(quietest < mean / 4.0, "{stem} never rests");
    }
}

#[test]
fn nothing_has_deep_bass() {
    for stem in every_stem() {
        let spectrum = spectrum(&load(stem));
        let deep = spectrum.iter().filter(|(hertz, _)| *hertz < 200.0);
        let share: f32 = deep.map(|(_, share)| share).sum();
        assert!(share < 0.005, "{stem} has {share} of its energy below 200 Hz");
    }
}

#[test]
fn each_wind_is_well_above_the_last_in_pitch() {
    let [low, mid, high] = Ambience::ALL.map(|wind| {
        let spectrum = spectrum(&load(wind.file_stem()));
        spectrum.iter().map(|(hertz, share)| hertz * share).sum::<f32>()
    });
    assert!(mid > low * 1.5 && high > mid * 1.5, "{low}, {mid}, {high} Hz");
}

#[test]
fn every_one_shot_stands_out_over_every_wind() {
    let winds = Ambience::ALL.map(|wind| loudness(&load(wind.file_stem())));
    for stem in one_shot_stems() {
        let samples = load(stem);
        let moments = samples.chunks(SAMPLE_RATE as usize / 200);
        let loudest = moments.map(loudness).fold(0.0, f32::max);
        assert!(winds.iter().all(|wind| loudest > 2.0 * wind), "{stem}");
    }
}

/// Any of `together` may start in one frame, over the worst of a wind, the music and a press.
fn check_mix(together: &[Sound]) {
    static BACKGROUND: LazyLock<f32> = LazyLock::new(|| {
        let loudest =
            |stems: &[&str]| stems.iter().map(|stem| peak(&load(stem))).fold(0.0, f32::max);
        loudest(&Ambience::ALL.map(Ambience::file_stem))
            + loudest(&Vec::from_iter(music_stems()))
            + loudest(&PRESSES.map(Sound::file_stem))
    });
    // The upward and the downward swings are summed apart, so that none is relied on to cancel.
    let mut swings: Vec<[f32; 2]> = Vec::new();
    for sound in together {
        let samples = load(sound.file_stem());
        swings.resize(swings.len().max(samples.len()), [0.0; 2]);
        for (swing, sample) in swings.iter_mut().zip(samples) {
            swing[usize::from(sample < 0.0)] += sample;
        }
    }
    let worst = *BACKGROUND + peak(swings.as_flattened());
    assert!(worst < 1.0, "{together:?} reach {worst}");
}

fn one_shot_stems() -> impl Iterator<Item = &'static str> {
    Sound::ALL.map(Sound::file_stem).into_iter().chain(["launch"])
}

fn music_stems() -> impl Iterator<Item = &'static str> {
    Mood::ALL.iter().map(|mood| mood.file_stem())
}

fn every_stem() -> impl Iterator<Item = &'static str> {
    one_shot_stems().chain(Ambience::ALL.map(Ambience::file_stem)).chain(music_stems())
}

/// A file's samples at [`SAMPLE_RATE`]. A file at half that has its gaps filled by straight lines.
fn load(stem: &str) -> Vec<f32> {
    let file = hound::WavReader::open(sounds_folder().join(format!("{stem}.wav"))).unwrap();
    let rate = file.spec().sample_rate;
    let samples = scaled(file.into_samples().map(Result::unwrap));
    if rate == SAMPLE_RATE {
        return samples;
    }
    assert_eq!(2 * rate, SAMPLE_RATE, "{stem}");
    let pairs = samples.iter().zip(samples.iter().cycle().skip(1));
    pairs.flat_map(|(&sample, &next)| [sample, sample.midpoint(next)]).collect()
}

fn scaled(samples: impl IntoIterator<Item = i16>) -> Vec<f32> {
    samples.into_iter().map(|sample| f32::from(sample) / FULL_SCALE).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, next| next.abs().max(most))
}

/// The root of the mean square.
fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// Each pitch with its share of the energy, from overlapping sine windows.
fn spectrum(samples: &[f32]) -> Vec<(f32, f32)> {
    let padded = [&[0.0; WINDOW], samples, &[0.0; WINDOW]].concat();
    let mut energies = [0.0; WINDOW / 2];
    for part in padded.windows(WINDOW).step_by(WINDOW / 2) {
        let taper = |index| (std::f32::consts::PI * index as f32 / WINDOW as f32).sin();
        let mut tapered = std::array::from_fn(|index| part[index] * taper(index));
        for (energy, bin) in energies.iter_mut().zip(microfft::real::rfft_4096(&mut tapered)) {
            *energy += bin.norm_sqr();
        }
    }
    let total: f32 = energies.iter().sum();
    let hertz = (0..).map(|bin| bin as f32 * SAMPLE_RATE as f32 / WINDOW as f32);
    hertz.zip(energies.map(|energy| energy / total)).collect()
}
