//! The keyboard on an X server with no window manager, such as a kiosk's.
//!
//! There the keys go to the window under the pointer. winit drops them, since nothing has given that
//! window the focus, so the window takes it for as long as the pointer is inside.

use anyhow::Result;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::platform::x11::ActiveEventLoopExtX11;
use winit::window::WindowId;
use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

/// Whether the window has taken the focus for itself.
#[derive(Default)]
pub struct PointerFocus {
    is_taken: bool,
}

impl PointerFocus {
    pub fn follow(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: &WindowEvent) {
        let (nobody, window) = (InputFocus::POINTER_ROOT.into(), u64::from(window) as u32);
        // A server that refuses leaves the focus where it was, and the game can do no more.
        match event {
            WindowEvent::CursorEntered { .. } if event_loop.is_x11() => {
                self.is_taken |= pass_focus(nobody, window).unwrap_or(false);
            }
            WindowEvent::CursorLeft { .. } if std::mem::take(&mut self.is_taken) => {
                let _ = pass_focus(window, nobody);
            }
            _ => {}
        }
    }
}

/// Gives the focus to `to` if `from` has it, and tells whether it did.
fn pass_focus(from: u32, to: u32) -> Result<bool> {
    let (server, _) = x11rb::connect(None)?;
    let has_it = server.get_input_focus()?.reply()?.focus == from;
    if has_it {
        server.set_input_focus(InputFocus::POINTER_ROOT, to, CURRENT_TIME)?.check()?;
    }
    Ok(has_it)
}
