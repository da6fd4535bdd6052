//! A window that shows a picture by whole pixels, at an even rate, and gathers input.
//!
//! The main thread only serves the display. What the window shows runs on a thread of its own, so
//! that it can still finish, and save, however the display's libraries end the main one.

#[cfg(target_os = "linux")]
mod bare_x11;
mod events;
mod exit_guard;
mod keyboard;
mod view;
mod wheel;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, panic, thread};

use anyhow::{Context, Result, anyhow};
use toolkit::picture::Picture;
use westerlies::FRAME_RATE;
use winit::error::EventLoopError;
use winit::event_loop::{EventLoop, EventLoopProxy};

use self::events::EventHandler;
use self::exit_guard::{DISPLAY_LOST, panic_as_error};
pub use self::keyboard::Key;
pub use self::view::BACKGROUND;

const FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / FRAME_RATE as u64);
/// As much as a main thread has. The game is built on the stack before it is boxed.
const STACK_BYTES: usize = 8 << 20;

/// The user's display, with no window on it yet.
pub struct Display(EventLoop<Request>);

/// A window, as seen from the thread that fills it. Dropping it closes the window.
pub struct Window {
    mailbox: Mailbox,
    main_thread: EventLoopProxy<Request>,
    next_frame: Instant,
}

/// What the user did since the last frame.
#[derive(Default)]
pub struct Activity {
    /// Each key that went down (`true`) or up, in order. A held key repeats.
    pub keys: Vec<(Key, bool)>,
    /// The characters that those keys typed, in order.
    pub text: String,
    /// Whether Ctrl+V, or Command+V, was pressed.
    pub pasted: bool,
    /// Notches that the wheel turned away from the user.
    pub notches: i32,
    /// Whether the keyboard has just gone to another window.
    pub lost_focus: bool,
}

/// What the main thread is woken to do.
enum Request {
    ShowPicture,
    Resize((usize, usize)),
    Close,
}

/// Where the two threads leave things for each other.
#[derive(Clone, Default)]
struct Mailbox(Arc<Mutex<Mail>>);

#[derive(Default)]
struct Mail {
    activity: Activity,
    /// The newest picture, until the main thread takes it.
    picture: Option<Picture>,
    is_closed: bool,
}

impl Display {
    /// Connects to the display. The error says why there is none.
    pub fn connect() -> Result<Self> {
        panic_as_error(|| EventLoop::with_user_event().build().map(Self).map_err(plain_error))
    }

    /// Opens a window and runs `job` in it, until the job returns.
    ///
    /// The window fits a picture of `size`, enlarged `scale` times, or more on a dense screen.
    pub fn open_window(
        self,
        title: &str,
        size: (usize, usize),
        scale: usize,
        job: impl FnOnce(&mut Window) -> Result<()> + Send,
    ) -> Result<()> {
        let mailbox = Mailbox::default();
        let mut window = Window {
            mailbox: mailbox.clone(),
            main_thread: self.0.create_proxy(),
            next_frame: Instant::now(),
        };
        thread::scope(|scope| {
            let (exit_guard, job_is_running) = exit_guard::tie(mailbox.clone());
            let job = (thread::Builder::new().stack_size(STACK_BYTES))
                .spawn_scoped(scope, move || {
                    let _until_it_ends = job_is_running;
                    job(&mut window)
                })
                .context("cannot start the window's thread")?;
            let served = panic_as_error(|| {
                let mut handler = EventHandler::new(title, size, scale, mailbox, &exit_guard);
                let ending = self.0.run_app(&mut handler).map_err(|error| match error {
                    // This is all that winit says of a Wayland compositor that has gone.
                    EventLoopError::ExitFailure(_) => anyhow!("the connection broke"),
                    other => plain_error(other),
                });
                handler.into_failure().map_or(ending, Err)
            });
            drop(exit_guard);
            job.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?;
            served.context(DISPLAY_LOST)
        })
    }
}

impl Window {
    /// Waits until the next frame is due. Returns `None` once the window is closed or lost.
    pub fn next_frame(&mut self) -> Option<Activity> {
        let now = Instant::now();
        self.next_frame += FRAME_TIME;
        // A late frame is made up for, but not a long stall: the player could not steer meanwhile.
        if now > self.next_frame + 3 * FRAME_TIME {
            self.next_frame = now;
        }
        thread::sleep(self.next_frame.saturating_duration_since(now));
        let mut mail = self.mailbox.open();
        (!mail.is_closed).then(|| mem::take(&mut mail.activity))
    }

    /// Shows `picture` until the next call.
    pub fn show(&mut self, picture: Picture) {
        let is_first_unseen = self.mailbox.open().picture.replace(picture).is_none();
        if is_first_unseen {
            self.request(Request::ShowPicture);
        }
    }

    /// Makes the window fit a picture of `size`, at the scale that it opened with.
    pub fn resize(&mut self, size: (usize, usize)) {
        self.request(Request::Resize(size));
    }

    fn request(&self, request: Request) {
        // This fails only once the window has gone, which `next_frame` reports.
        let _ = self.main_thread.send_event(request);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.request(Request::Close);
    }
}

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The error without the line of winit's source that it starts with.
fn plain_error(error: impl Into<EventLoopError>) -> anyhow::Error {
    let text = error.into().to_string();
    let place_and_cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    anyhow!("{}", place_and_cause.map_or(&*text, |(_, cause)| cause).trim_end_matches('.'))
}
