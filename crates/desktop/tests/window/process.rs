//! Programs that a test starts, and waiting for them.

use std::fs::File;
use std::io::{Read, Seek};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

/// Far longer than anything takes on a busy machine.
const TIME_LIMIT: Duration = Duration::from_secs(90);

/// A program that ends with the test, if not before.
pub struct Process {
    pub child: Child,
    stderr: File,
    last_signal: Signal,
}

impl Process {
    /// Starts a program that `last_signal` is sure to end.
    pub fn start(command: &mut Command, last_signal: Signal) -> Self {
        let stderr = tempfile::tempfile().unwrap();
        let child = command.stderr(stderr.try_clone().unwrap()).spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        Self { child, stderr, last_signal }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for its exit status and standard error.
    pub fn ending(&mut self) -> (Option<i32>, String) {
        wait_for("the program to end", || self.child.try_wait().unwrap().is_some());
        let mut said = String::new();
        self.stderr.rewind().and_then(|()| self.stderr.read_to_string(&mut said)).unwrap();
        (self.child.wait().unwrap().code(), said)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.signal(self.last_signal);
        }
        // The harness shows this only if the test fails.
        eprint!("{}", self.ending().1);
    }
}

#[track_caller]
pub fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < TIME_LIMIT, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}
