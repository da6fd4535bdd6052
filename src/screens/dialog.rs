//! Messages and questions that stand in front of a screen.

use super::{Next, Picker, Purpose, Screen};
use crate::Sound;
use crate::draw::{Canvas, Font, Ink, SCREEN, art, point, rect};
use crate::state::State;
use crate::store::Notice;
use crate::ui::{self, Context, Pen, counted, text};
use crate::world_code::CodeError;
use crate::worlds::list::MOST_FILES;
use crate::worlds::maker::Failure;

const LEFT: i32 = 30;
const TEXT_WIDTH: i32 = 340;

/// Something that needs the player's answer.
pub enum Dialog {
    /// Whether to give up the voyage for the world just made.
    GiveUp {
        daily: bool,
    },
    /// Whether to start this world again.
    Restart,
    NoVoyage,
    Storage(Notice),
    NoWorld(Failure, Purpose),
    BadCode(CodeError),
    SeedTooLarge,
    /// Where a map maker's files go.
    MakeYourOwn,
}

impl Dialog {
    /// Shows the dialog, with the sound of a refusal.
    pub fn refuse(self, context: &mut Context) -> Next {
        context.play(Sound::Refuse);
        Next::Ask(self)
    }

    pub fn update(&self, state: &mut State, context: &mut Context) -> Next {
        let agreed = context.confirmed();
        if !agreed && !context.backed_out() {
            return Next::Stay;
        }
        match *self {
            Self::GiveUp { daily } if agreed => state.set_off(daily),
            Self::Restart if agreed => state.restart_voyage(),
            Self::NoWorld(
                Failure::Scenario(index, _),
                purpose @ (Purpose::Voyage | Purpose::Atlas),
            ) => {
                return Next::Go(Screen::Picker(Picker::at(index, purpose)));
            }
            Self::NoWorld(..) => return Next::title(),
            _ => return Next::Dismiss,
        }
        context.platform.stop(Sound::TitleTune);
        Next::Go(Screen::Flight)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (heading, prompts) = match self {
            Self::GiveUp { .. } => ("Give up your voyage?", "Ⓑ Keep it    Ⓐ Give it up"),
            Self::Restart => ("Start this world again?", "Ⓑ No    Ⓐ Fly it again"),
            Self::NoVoyage => ("No voyage yet", "Ⓐ OK"),
            Self::Storage(_) => ("About your saves", "Ⓐ OK"),
            Self::NoWorld(Failure::Scenario(..), _) => ("This scenario has a fault", "Ⓐ OK"),
            Self::NoWorld(Failure::NoSuchScenario, _) => ("Scenario not found", "Ⓐ OK"),
            Self::BadCode(_) => ("That code will not do", "Ⓐ OK"),
            Self::SeedTooLarge => ("That seed is too large", "Ⓐ OK"),
            Self::MakeYourOwn => ("Make your own world", "Ⓐ OK"),
        };
        let body = ui::format::<255>(format_args!(
            "{}",
            core::fmt::from_fn(|out| self.write_body(state, out))
        ));
        let source = match self {
            Self::NoWorld(Failure::Scenario(index, error), _) => {
                Some((state.scenarios.name(*index), error.line))
            }
            _ => None,
        };
        let lines =
            Font::Body.wrap(&body, TEXT_WIDTH).take(6).count() as i32 + i32::from(source.is_some());
        let height = 101 + lines * Font::Body.line_height();
        let card = rect(12, (240 - height) / 2, 376, height);
        canvas.copy(&art::HARBOUR, SCREEN);
        canvas.fill(card.inflate(2, 2), Ink::Black);
        ui::airmail(canvas, card);
        let franking = &art::FRANKING[usize::from(self.is_trouble())];
        canvas.image(franking, point(card.max.x - 8 - franking.width(), card.min.y + 9));
        // A long heading takes the place of some of the cancelling lines.
        let behind_heading = rect(LEFT, card.min.y + 14, Font::Large.width(heading) + 8, 34);
        canvas.fill(behind_heading, Ink::White);
        Pen::LARGE.left(canvas, heading, LEFT, card.min.y + 40);
        let pen = Pen::BODY.within(TEXT_WIDTH);
        let mut baseline = card.min.y + 72;
        if let Some((name, line)) = source {
            baseline = pen.paragraph(
                canvas,
                &ui::around_name("", &name, &text!(", line {line}:"), TEXT_WIDTH),
                LEFT,
                baseline,
                1,
            );
        }
        pen.paragraph(canvas, &body, LEFT, baseline, 6);
        Pen::BODY.right(canvas, prompts, LEFT + TEXT_WIDTH, card.max.y - 17);
    }

    fn is_trouble(&self) -> bool {
        matches!(self, Self::Storage(_) | Self::NoWorld(..) | Self::BadCode(_) | Self::SeedTooLarge)
    }

    fn write_body(&self, state: &State, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        match self {
            Self::GiveUp { .. } | Self::Restart if state.under_way => write!(
                out,
                "You are on day {}, with {} delivered. That voyage will be lost.",
                state.voyage.day(),
                counted(state.voyage.mail.delivered_count(), "letter"),
            ),
            Self::GiveUp { .. } | Self::Restart => out.write_str("Your logbook keeps your best score."),
            Self::NoVoyage => out.write_str("Choose New voyage on the title screen to start one."),
            Self::Storage(notice) => write!(out, "{notice}"),
            Self::NoWorld(Failure::Scenario(_, error), _) => write!(out, "{error}"),
            Self::NoWorld(Failure::NoSuchScenario, _) if state.scenarios.overflowed => write!(
                out,
                "Only {MOST_FILES} of your files were searched. Take some out of your scenarios folder, and try again.",
            ),
            Self::NoWorld(Failure::NoSuchScenario, _) => out.write_str(
                "This world comes from a scenario that is not here, or has been edited. Put the file that made it in your scenarios folder.",
            ),
            Self::BadCode(error) => write!(out, "{error}"),
            Self::SeedTooLarge => write!(out, "Seeds run from 0 to {}.", u32::MAX),
            Self::MakeYourOwn => out.write_str(
                "Open the game's data folder on a computer. In its scenarios folder, copy example.xml and change the copy. Every .xml file there joins this list.",
            ),
        }
    }
}
