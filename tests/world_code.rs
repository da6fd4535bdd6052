//! World codes and dates. `WESTERLIES_FUZZ_CASES` raises the number of random cases.

use oorandom::Rand32;
use westerlies::Clock;
use westerlies::world_code::{CodeError, Date, WorldCode, WorldKey, daily_seed};
use worldgen::GENERATOR_VERSION;

#[test]
fn the_spelling_of_a_code_is_fixed() {
    let key = WorldKey { generator_version: 1, scenario_identity: 0x1234_5678, seed: 20_261_225 };
    assert_eq!(WorldCode::of(key).to_string(), "1TEY-M0KA-AB9D");
}

#[test]
fn a_code_gives_back_its_seed_and_knows_its_scenario() {
    for key in keys(cases()) {
        let code: WorldCode = WorldCode::of(key).to_string().parse().unwrap();
        assert_eq!(code.seed(), key.seed);
        assert!(code.matches(key.scenario_identity));
    }
}

#[test]
fn another_scenario_passes_no_more_often_than_chance() {
    let passes: usize = keys(1 << 15)
        .map(|key| {
            let neighbours = (0..32).map(|bit| key.scenario_identity ^ 1 << bit);
            let code = WorldCode::of(key);
            neighbours.filter(|&other| code.matches(other)).count()
        })
        .sum();
    // Chance gives 4 in these 2²⁰ tries; a tag of 16 bits would give 16.
    assert!(passes <= 10, "{passes}");
}

#[test]
fn any_wrong_symbol_and_any_swap_is_a_typo() {
    for key in keys(cases() / 100) {
        let sound = WorldCode::of(key).symbols();
        for place in 0..WorldCode::LENGTH {
            let replaced = (0..=32).map(|symbol| {
                let mut symbols = sound;
                symbols[place] = symbol;
                symbols
            });
            let swapped = (0..place).map(|other| {
                let mut symbols = sound;
                symbols.swap(place, other);
                symbols
            });
            for symbols in replaced.chain(swapped).filter(|symbols| *symbols != sound) {
                assert_eq!(WorldCode::from_symbols(symbols), Err(CodeError::Mistyped));
            }
        }
    }
}

#[test]
fn each_kind_of_bad_code_has_its_own_error() {
    let check = |text: &str, error| assert_eq!(text.parse::<WorldCode>(), Err(error));
    check("", CodeError::WrongLength);
    check("1234-5678-9AB", CodeError::WrongLength);
    check("1234-5678-9ABCD", CodeError::WrongLength);
    check("1234-5678-9ABu", CodeError::UnknownSymbol('u'));
    check("0000-0000-0000", CodeError::Mistyped);
    let key = WorldKey { generator_version: GENERATOR_VERSION + 1, scenario_identity: 1, seed: 2 };
    check(&WorldCode::of(key).to_string(), CodeError::NewerVersion);
}

#[test]
fn case_spacing_and_lookalikes_are_forgiven() {
    for code in keys(100).map(WorldCode::of) {
        let text = code.to_string();
        let sloppy = text.to_lowercase().replace('-', " ").replace('0', "O").replace('1', "l");
        assert_eq!(sloppy.parse(), Ok(code));
        assert_eq!(text.replace('-', "").replace('1', "I").parse(), Ok(code));
    }
}

#[test]
fn random_text_is_refused_or_reads_back_as_itself() {
    let random = &mut Rand32::new(3);
    let mut accepted = 0;
    for _ in 0..cases() * 10 {
        let text: String = (0..random.rand_range(10..15))
            .map(|_| match random.rand_range(0..34) {
                32 => '-',
                33 => char::from_u32(random.rand_u32() >> random.rand_range(11..32)).unwrap_or('é'),
                symbol => WorldCode::ALPHABET[symbol as usize],
            })
            .collect();
        match text.parse::<WorldCode>() {
            Ok(code) => {
                assert_eq!(code.to_string().parse(), Ok(code));
                accepted += 1;
            }
            Err(error) => assert!(error.to_string().ends_with('.')),
        }
    }
    // One in 32 has the right check, and one in 32 of those the right version.
    assert!((1..cases() * 10 / 1024).contains(&accepted), "{accepted}");
}

#[test]
fn dates_hold_at_both_ends_of_the_clock() {
    check_date(0, 0, "1 Jan 2000", 20_000_101);
    check_date(0, -1, "31 Dec 1999", 19_991_231);
    check_date(0, i32::MIN, "13 Dec 1931", 19_311_213);
    check_date(u32::MAX, 0, "7 Feb 2136", 21_360_207);
    check_date(u32::MAX, i32::MAX, "26 Feb 2204", 22_040_226);
}

#[test]
fn the_daily_world_changes_at_local_midnight() {
    const CHRISTMAS: u32 = 851_472_000;
    for offset in [0, -12 * 3600, 5 * 3600 + 45 * 60, 14 * 3600] {
        let midnight = CHRISTMAS.strict_sub_signed(offset);
        check_date(midnight - 1, offset, "24 Dec 2026", 20_261_224);
        check_date(midnight, offset, "25 Dec 2026", 20_261_225);
        check_date(midnight + 86_399, offset, "25 Dec 2026", 20_261_225);
    }
}

#[test]
fn leap_days_fall_where_they_should() {
    check_date(59 * 86_400, 0, "29 Feb 2000", 20_000_229);
    check_date((36_525 + 59) * 86_400, 0, "1 Mar 2100", 21_000_301);
}

#[track_caller]
fn check_date(seconds: u32, utc_offset: i32, text: &str, seed: u32) {
    let clock = Clock { seconds, utc_offset };
    assert_eq!((Date::local(clock).to_string().as_str(), daily_seed(clock)), (text, seed));
}

fn cases() -> usize {
    std::env::var("WESTERLIES_FUZZ_CASES").map_or(20_000, |count| count.parse().unwrap())
}

/// The two extreme keys, then random ones.
fn keys(count: usize) -> impl Iterator<Item = WorldKey> {
    let mut random = Rand32::new(1);
    let pairs = std::iter::repeat_with(move || [random.rand_u32(), random.rand_u32()]);
    let pairs = [[0; 2], [u32::MAX; 2]].into_iter().chain(pairs).take(count);
    pairs.map(|[scenario_identity, seed]| WorldKey {
        generator_version: GENERATOR_VERSION,
        scenario_identity,
        seed,
    })
}
