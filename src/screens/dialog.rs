//! Messages and questions that stand in front of a screen.

use gfx::{Canvas, Font, Ink, art, point, rect};
use rules::Impossible;

use super::picker::not_listed;
use super::{Next, Picker, Purpose, Screen, Telling};
use crate::Sound;
use crate::flight::FlightError;
use crate::library::list::PathFault;
use crate::library::maker::Failure;
use crate::library::paths::LONGEST_PATH;
use crate::library::walk::MOST_FILES;
use crate::save::Notice;
use crate::state::{Origin, State};
use crate::ui::{self, Context, Pen, Text, counted, text};
use crate::world_code::CodeError;

const LEFT: i32 = 30;
const TEXT_WIDTH: i32 = 340;
/// More than the card can show.
const BODY_BYTES: usize = 640;

/// How a card is set out. Lines count from the one that names a file, if there is one.
struct Layout {
    pen: Pen,
    font: Font,
    most_lines: usize,
    /// From the top of the card to the first baseline.
    top: i32,
    /// The height of the card, besides its lines.
    margins: i32,
}

const ROOMY: Layout =
    Layout { pen: Pen::BODY, font: Font::Body, most_lines: 7, top: 72, margins: 101 };
/// For a message that is too long for that.
const CLOSE: Layout =
    Layout { pen: Pen::SMALL, font: Font::Small, most_lines: 9, top: 68, margins: 92 };

/// Something that needs the player's answer.
pub enum Dialog {
    /// Whether to give up the voyage for the world just made.
    GiveUp {
        daily: bool,
        /// Whether the cursor has been moved to "Give it up", which no press of A alone can do.
        is_chosen: bool,
    },
    /// Whether to start this world again.
    Restart,
    NoVoyage,
    Storage(Notice),
    NoWorld(Failure, Purpose),
    /// The episode that has been played is no longer in its pack.
    NoEpisode,
    BadCode(CodeError),
    BadSeed,
    BadFlight(FlightError),
    Impossible(Impossible),
    /// Where a map maker's files go.
    MakeYourOwn,
    /// Which of them are not on the list, and why.
    NotListed,
}

impl Dialog {
    /// Shows the dialog, with the sound of a refusal.
    pub fn refuse(self, context: &mut Context) -> Next {
        context.play(Sound::Refuse);
        Next::Ask(self)
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if let Self::GiveUp { is_chosen, .. } = self {
            let controls = context.controls;
            let way = controls.horizontal() + controls.vertical() + controls.notches;
            if way != 0 && *is_chosen != (way > 0) {
                *is_chosen = way > 0;
                context.play(Sound::MenuMove);
                return Next::Redraw;
            }
        }
        let agreed = context.confirmed();
        if !agreed && !context.backed_out() {
            return Next::Stay;
        }
        match *self {
            Self::GiveUp { daily, is_chosen: true } if agreed => {
                state.set_off(daily);
                context.platform.stop(Sound::TitleTune);
                return Next::Go(Telling::prologue(Origin::Voyage, state));
            }
            Self::GiveUp { .. } => state.resume_voyage(),
            Self::Restart if agreed => state.fly_again(),
            Self::NoWorld(
                Failure::Scenario(index, _) | Failure::Path(index, _),
                purpose @ (Purpose::Voyage | Purpose::Atlas),
            ) => {
                return Next::Go(Picker::showing(index, purpose, state));
            }
            Self::NoWorld(..) | Self::NoEpisode | Self::Impossible(_) => return Next::title(),
            _ => return Next::Dismiss,
        }
        context.platform.stop(Sound::TitleTune);
        Next::Go(Screen::Flight)
    }

    // Its long messages must not be on the stack while a flight is drawn.
    #[inline(never)]
    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (heading, prompts) = match self {
            Self::GiveUp { .. } if state.world.rules.is_round => ("Give up your round?", ""),
            Self::GiveUp { .. } => ("Give up your voyage?", ""),
            Self::Restart => ("Start this world again?", "Ⓑ No    Ⓐ Fly it again"),
            Self::NoVoyage => ("No voyage yet", "Ⓐ OK"),
            Self::Storage(_) => ("About your saves", "Ⓐ OK"),
            Self::NoWorld(Failure::Scenario(..), _) => ("This scenario has a fault", "Ⓐ OK"),
            Self::NoWorld(Failure::Path(..), _) => ("Rename this file", "Ⓐ OK"),
            Self::NoWorld(Failure::NoSuchScenario, _) => ("Scenario not found", "Ⓐ OK"),
            Self::NoEpisode => ("Pack not found", "Ⓐ OK"),
            Self::BadCode(_) => ("That code will not do", "Ⓐ OK"),
            Self::BadSeed => ("That seed will not do", "Ⓐ OK"),
            Self::BadFlight(_) | Self::Impossible(_) => ("That flight will not do", "Ⓐ OK"),
            Self::MakeYourOwn => ("Make your own world", "Ⓐ OK"),
            Self::NotListed => ("Not on the list", "Ⓐ OK"),
        };
        let body = ui::format::<BODY_BYTES>(format_args!(
            "{}",
            core::fmt::from_fn(|out| self.write_body(state, out))
        ));
        let source = self.source(state);
        let above = usize::from(source.is_some());
        let lines_in = |layout: &Layout| {
            above + layout.font.wrap(&body, TEXT_WIDTH).take(layout.most_lines + 1).count()
        };
        let (layout, lines) = match lines_in(&ROOMY) {
            lines if lines <= ROOMY.most_lines => (ROOMY, lines),
            _ => (CLOSE, lines_in(&CLOSE).min(CLOSE.most_lines)),
        };
        let height = layout.margins + lines as i32 * layout.font.line_height();
        let card = rect(12, (240 - height) / 2, 376, height);
        canvas.backdrop(&art::HARBOUR);
        canvas.fill(card.inflate(2, 2), Ink::Black);
        ui::airmail(canvas, card);
        let franking = &art::FRANKING[usize::from(self.is_trouble())];
        canvas.image(franking, point(card.max.x - 8 - franking.width(), card.min.y + 9));
        // A long heading takes the place of some of the cancelling lines.
        let behind_heading = rect(LEFT, card.min.y + 14, Font::Large.width(heading) + 8, 34);
        canvas.fill(behind_heading, Ink::White);
        Pen::LARGE.left(canvas, heading, LEFT, card.min.y + 40);
        let (pen, mut baseline) = (layout.pen.within(TEXT_WIDTH), card.min.y + layout.top);
        if let Some(source) = source {
            baseline = pen.paragraph(canvas, &source, LEFT, baseline, 1);
        }
        pen.paragraph(canvas, &body, LEFT, baseline, layout.most_lines - above);
        Pen::BODY.right(canvas, prompts, LEFT + TEXT_WIDTH, card.max.y - 17);
        if let Self::GiveUp { is_chosen, .. } = *self {
            let choices = [("Keep it", 130, !is_chosen), ("Give it up", 256, is_chosen)];
            for (words, left, is_current) in choices {
                let button = rect(left, card.max.y - 37, 118, 26);
                let pen = Pen::BODY.inked(ui::button(canvas, button, is_current));
                let words = text!("{}{words}", if is_current { "Ⓐ " } else { "" });
                pen.centred(canvas, &words, button.center().x, button.max.y - 7);
            }
        }
    }

    /// The file that is at fault, and the place in it.
    fn source(&self, state: &State) -> Option<Text> {
        let (index, place) = match self {
            Self::NoWorld(Failure::Scenario(index, error), _) => {
                (index, text!(", line {}:", error.line))
            }
            Self::NoWorld(Failure::Path(index, _), _) => (index, text!(":")),
            _ => return None,
        };
        let room = TEXT_WIDTH - Font::Body.width(&place);
        Some(text!("{}{place}", ui::short_path(Font::Body, &state.scenarios.name(*index), room)))
    }

    fn is_trouble(&self) -> bool {
        matches!(
            self,
            Self::Storage(_)
                | Self::NoWorld(..)
                | Self::NoEpisode
                | Self::BadCode(_)
                | Self::BadSeed
                | Self::BadFlight(_)
                | Self::Impossible(_)
        )
    }

    fn write_body(&self, state: &State, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        let omissions = &state.scenarios.walk.omissions;
        match self {
            Self::GiveUp { .. } | Self::Restart if state.under_way && state.world.rules.is_round => write!(
                out,
                "You are in {}, with a score of {}. That round will be lost.",
                state.voyage.balloon.place.map(&state.world).name,
                state.voyage.score(&state.world).points(),
            ),
            Self::GiveUp { .. } | Self::Restart if state.under_way => write!(
                out,
                "You are on day {}, with {} delivered. That voyage will be lost.",
                state.voyage.day(),
                counted(state.voyage.score(&state.world).deliveries(), "letter"),
            ),
            Self::GiveUp { .. } | Self::Restart => out.write_str("Your logbook keeps your best score."),
            Self::NoVoyage => out.write_str("Choose The Round or Voyages on the title screen to start one."),
            Self::Storage(notice) => write!(out, "{notice}"),
            Self::NoWorld(Failure::Scenario(_, error), _) => write!(out, "{error}"),
            Self::NoWorld(Failure::Path(_, PathFault::TooLong), _) => write!(
                out,
                "Its name, with those of its folders, is over the limit of {LONGEST_PATH} bytes.",
            ),
            Self::NoWorld(Failure::Path(_, PathFault::NotText), _) => {
                out.write_str("Its name is not UTF-8 text, so the game cannot open it.")
            }
            Self::NoWorld(Failure::NoSuchScenario, _) if state.has_editor => out.write_str(
                "This world comes from a scenario that is not among your drafts, or has been edited. Ask for its link, or open its file in Make a world.",
            ),
            Self::MakeYourOwn if state.has_editor => out.write_str(
                "Choose Make a world, beside this page's title. Every draft that you write or paint there joins this list.",
            ),
            Self::NoWorld(Failure::NoSuchScenario, _) if omissions.too_many_files => write!(
                out,
                "Only {MOST_FILES} of your files were searched. Take some out of your scenarios folder, and try again.",
            ),
            Self::NoWorld(Failure::NoSuchScenario, _) if omissions.may_hide_scenarios() => {
                out.write_str("Its file may be one that was not searched.\n")?;
                not_listed::write_reasons(omissions, out)
            }
            Self::NoWorld(Failure::NoSuchScenario, _) => out.write_str(
                "This world comes from a scenario that is not here, or has been edited. Put the file that made it in your scenarios folder.",
            ),
            Self::NoEpisode => out.write_str(
                "This episode's file has been moved or renamed, so the game cannot tell what comes next. Look for its pack under Voyages.",
            ),
            Self::BadCode(error) => write!(out, "{error}"),
            Self::BadFlight(error) => write!(out, "{error}"),
            Self::Impossible(fault) => write!(out, "{fault}"),
            Self::BadSeed => write!(out, "Seeds run from 0 to {}.", u32::MAX),
            Self::MakeYourOwn => out.write_str(
                "Open the game's data folder on a computer. In its scenarios folder, copy example.xml and change the copy. Every .xml file there joins this list, and a folder of them is a pack.",
            ),
            Self::NotListed => not_listed::write_reasons(omissions, out),
        }
    }
}
