//! The first frames. They show the launch picture while the saves are read, one a frame.

use crate::Sound;
use crate::library::list;
use crate::library::own_pack::OwnPack;
use crate::profile::Hints;
use crate::screens::{Listing, Next, PackScreen, Purpose, Screen, Title};
use crate::state::{Invitation, State};
use crate::ui::Context;

/// The frames before the title, one for each [`Starting`]. Only the last plays a sound.
#[cfg(feature = "playdate")]
pub const STARTING_FRAMES: usize = Starting::Example as usize + 1;

/// What the next frame does.
pub enum Starting {
    Profile,
    Voyage,
    Round,
    Example,
}

impl Starting {
    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let storage = context.platform.storage();
        *self = match self {
            Self::Profile => {
                state.load_profile(storage);
                Self::Voyage
            }
            Self::Voyage => {
                state.load_voyage(storage);
                Self::Round
            }
            Self::Round => {
                state.load_round(storage);
                Self::Example
            }
            Self::Example => {
                state.scenarios.own_pack = OwnPack::load(storage);
                let bundled = state.scenarios.bundled();
                // Once a player has flown, an example that they deleted stays deleted.
                if state.profile.hints == Hints::NONE && !state.has_editor && bundled.is_empty() {
                    list::write_example(storage);
                }
                state.catch_up_album(context.platform.clock());
                context.play(Sound::TitleTune);
                let flown = state.other_flight.code;
                return Next::Go(match state.invitation.take() {
                    Some(Invitation::World(code)) => Listing::for_code(code, Purpose::Voyage),
                    Some(Invitation::Race) => Listing::for_code(flown, Purpose::Race),
                    Some(Invitation::Watch) => Listing::for_code(flown, Purpose::Watch),
                    Some(Invitation::Chosen(seed)) => Listing::for_chosen(seed),
                    None if !bundled.is_empty() => {
                        PackScreen::open(bundled, None, Purpose::Voyage, state)
                    }
                    None => Screen::Title(Title::first(state)),
                });
            }
        };
        Next::Stay
    }
}
