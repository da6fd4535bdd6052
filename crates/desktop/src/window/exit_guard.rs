//! Lets the window's job finish, however the display's libraries end the main thread.
//!
//! Xlib calls `exit` when its server goes, and winit panics at a failed request or a missing
//! library. Neither can be told to do otherwise.

use std::cell::Cell;
use std::convert::Infallible;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Result, anyhow};

use super::Mailbox;
use crate::terminal;

/// What the user is told when the window ends without being closed.
pub const DISPLAY_LOST: &str = "the display was lost, so Westerlies has closed";

thread_local! {
    /// `exit` unwinds no stack, but it does drop its own thread's locals.
    static AT_EXIT: AtExit = const { AtExit(Cell::new(None)) };
}

/// While this lives, a call of `exit` on its thread first ends the job. So does dropping it.
pub struct ExitGuard(());

struct AtExit(Cell<Option<Job>>);

struct Job {
    mailbox: Mailbox,
    is_running: Receiver<Infallible>,
}

/// Ties this thread to a job that reads `mailbox`, and that holds the sender until it has ended.
pub fn tie(mailbox: Mailbox) -> (ExitGuard, Sender<Infallible>) {
    let (sender, is_running) = mpsc::channel();
    AT_EXIT.with(|at_exit| at_exit.0.set(Some(Job { mailbox, is_running })));
    (ExitGuard(()), sender)
}

/// Runs `work`, and returns a panic on this thread as an error instead of printing it.
pub fn panic_as_error<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let (this_thread, usual_hook) = (thread::current().id(), Arc::new(panic::take_hook()));
    let hook = Arc::clone(&usual_hook);
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() != this_thread {
            hook(panic);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(Box::new(move |panic| usual_hook(panic)));
    outcome.unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Err(anyhow!("{}", text.or(panic.downcast_ref().copied()).unwrap_or("no cause is known")))
    })
}

impl ExitGuard {
    /// Tells the job that its window has closed, and waits for it to end.
    pub fn end_job(&self) {
        AT_EXIT.with(|at_exit| at_exit.0.take()).iter().for_each(Job::end);
    }
}

impl Drop for ExitGuard {
    fn drop(&mut self) {
        self.end_job();
    }
}

impl Drop for AtExit {
    fn drop(&mut self) {
        if let Some(job) = self.0.take() {
            job.end();
            terminal::say(format_args!("error: {DISPLAY_LOST}"));
        }
    }
}

impl Job {
    fn end(&self) {
        self.mailbox.open().is_closed = true;
        let Err(_sender_has_gone) = self.is_running.recv();
    }
}
