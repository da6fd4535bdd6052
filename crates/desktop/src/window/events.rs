//! The main thread's answer to each of the display's events.

use anyhow::Result;
use toolkit::picture::Picture;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents};
use winit::window::WindowId;

use super::exit_guard::ExitGuard;
use super::keyboard::{self, Keyboard};
use super::view::{BACKGROUND, View};
use super::wheel::Wheel;
use super::{Mailbox, Request};

/// Opens the window, paints the job's pictures in it, and passes input back.
pub struct EventHandler<'a> {
    title: &'a str,
    size: (usize, usize),
    scale: usize,
    mailbox: Mailbox,
    exit_guard: &'a ExitGuard,
    view: Option<View>,
    picture: Picture,
    keyboard: Keyboard,
    /// Whether Ctrl or Command is held.
    is_shortcut: bool,
    wheel: Wheel,
    #[cfg(target_os = "linux")]
    focus: super::bare_x11::PointerFocus,
    failure: Option<anyhow::Error>,
}

impl<'a> EventHandler<'a> {
    pub fn new(
        title: &'a str,
        size: (usize, usize),
        scale: usize,
        mailbox: Mailbox,
        exit_guard: &'a ExitGuard,
    ) -> Self {
        Self {
            title,
            size,
            scale,
            mailbox,
            exit_guard,
            view: None,
            picture: Picture::filled(1, 1, BACKGROUND),
            keyboard: Keyboard::default(),
            is_shortcut: false,
            wheel: Wheel::default(),
            #[cfg(target_os = "linux")]
            focus: Default::default(),
            failure: None,
        }
    }

    /// What stopped the window, unless it was closed.
    pub fn into_failure(self) -> Option<anyhow::Error> {
        self.failure
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.failure.get_or_insert(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Request> for EventHandler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if cfg!(target_os = "linux") {
            // The wheel needs them, and it also turns over a window that has not the keyboard.
            event_loop.listen_device_events(DeviceEvents::Always);
        }
        let view = View::open(event_loop, self.title, self.size, self.scale);
        let outcome = view.map(|view| self.view = Some(view));
        self.stop_on_error(event_loop, outcome);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, request: Request) {
        match request {
            Request::ShowPicture => {
                if let Some(picture) = self.mailbox.open().picture.take() {
                    self.picture = picture;
                }
                self.view.iter().for_each(View::request_redraw);
            }
            Request::Resize(size) => {
                self.size = size;
                self.view.iter().for_each(|view| view.resize(size, self.scale));
            }
            Request::Close => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _id: WindowId, event: WindowEvent) {
        #[cfg(target_os = "linux")]
        self.focus.follow(event_loop, _id, &event);
        let Some(view) = &mut self.view else { return };
        match event {
            WindowEvent::RedrawRequested => {
                let outcome = view.paint(&self.picture);
                self.stop_on_error(event_loop, outcome);
            }
            WindowEvent::Resized(_) => view.request_redraw(),
            // A synthetic press is of a key that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let is_down = event.state.is_pressed();
                let key = self.keyboard.read(event.physical_key, &event.logical_key, is_down);
                let activity = &mut self.mailbox.open().activity;
                if !is_down || !self.is_shortcut {
                    activity.keys.extend(key.map(|key| (key, is_down)));
                    activity.text.extend(event.text.as_deref().filter(|_| is_down));
                } else {
                    activity.pasted |= keyboard::is_v(event.physical_key, &event.logical_key);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                // Windows reports AltGr as Ctrl with Alt.
                self.is_shortcut = (held.control_key() || held.super_key()) && !held.alt_key();
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = self.wheel.turn(delta, view.density());
                let activity = &mut self.mailbox.open().activity;
                activity.notches = activity.notches.saturating_add(notches);
            }
            WindowEvent::Focused(false) => {
                self.keyboard = Keyboard::default();
                self.mailbox.open().activity.lost_focus = true;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.wheel.notice(&event);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Quit on macOS, the process ends as soon as this returns.
        if cfg!(target_os = "macos") {
            self.exit_guard.end_job();
        }
        self.view = None;
    }
}
