//! An X server of the test's own, with a keyboard and a mouse.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rustix::process::Signal;
use toolkit::picture::{Colour, Picture};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt as _, CreateWindowAux, EventMask, ImageFormat, KEY_PRESS_EVENT,
    KEY_RELEASE_EVENT, MapState, Window, WindowClass,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use crate::process::{Process, wait_for};

/// X's names for the keys.
pub const X: u32 = 0x78;
pub const ESCAPE: u32 = 0xff1b;
pub const UP: u32 = 0xff52;
pub const RIGHT: u32 = 0xff53;
pub const DOWN: u32 = 0xff54;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

/// Xvfb, with no window manager.
pub struct Screen {
    /// The value for `DISPLAY`.
    pub name: String,
    pub server: Process,
    connection: RustConnection,
}

impl Screen {
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -nolisten tcp -screen 0 1600x1000x24".split(' '));
        let mut server = Process::start(command.stdout(Stdio::piped()), Signal::TERM);
        let mut number = String::new();
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start: {}", server.ending().1);
        let name = format!(":{}", number.trim());
        let (connection, _) = RustConnection::connect(Some(&name)).unwrap();
        Self { name, server, connection }
    }

    /// Waits for a window, and moves the pointer into it, which must bring the keyboard.
    pub fn enter_window(&self) {
        wait_for("a window", || !self.windows().is_empty());
        let window = self.window();
        self.connection.warp_pointer(NONE, window, 0, 0, 0, 0, 9, 9).unwrap().check().unwrap();
        let focus = || self.connection.get_input_focus().unwrap().reply().unwrap().focus;
        wait_for("the window to take the keyboard", || focus() == window);
    }

    /// The windows that can be seen.
    pub fn windows(&self) -> Vec<Window> {
        let root = self.connection.setup().roots[0].root;
        let mut windows = self.connection.query_tree(root).unwrap().reply().unwrap().children;
        windows.retain(|&window| {
            let attributes = self.connection.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE)
        });
        windows
    }

    /// The window's width and height.
    pub fn size(&self) -> (u16, u16) {
        let shape = self.connection.get_geometry(self.window()).unwrap().reply().unwrap();
        (shape.width, shape.height)
    }

    /// What the window shows.
    pub fn picture(&self) -> Picture {
        let (window, (width, height)) = (self.window(), self.size());
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, width, height, !0);
        let bytes = image.unwrap().reply().unwrap().data;
        let (pixels, _) = bytes.as_chunks();
        Picture::from_fn(width.into(), height.into(), |x, y| {
            Colour::from_rgb(u32::from_le_bytes(pixels[y * usize::from(width) + x]) & 0xff_ffff)
        })
    }

    pub fn tap(&self, key: u32) {
        let setup = self.connection.setup();
        let (first, count) = (setup.min_keycode, setup.max_keycode - setup.min_keycode);
        let layout = self.connection.get_keyboard_mapping(first, count).unwrap().reply().unwrap();
        let mut keys = layout.keysyms.chunks(layout.keysyms_per_keycode.into());
        let code = first + keys.position(|meanings| meanings[0] == key).unwrap() as u8;
        self.send(&[KEY_PRESS_EVENT, KEY_RELEASE_EVENT], code);
    }

    /// Turns the wheel away from the user, or back, with no pause between the notches.
    pub fn turn_wheel(&self, notches: i32) {
        let events =
            [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT].repeat(notches.unsigned_abs() as usize);
        self.send(&events, if notches > 0 { WHEEL_UP } else { WHEEL_DOWN });
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = ConfigureWindowAux::new().width(width).height(height);
        self.connection.configure_window(self.window(), &size).unwrap().check().unwrap();
    }

    /// Asks the clipboard's owner for its text, as pasting does.
    pub fn clipboard(&self) -> String {
        let (x, root) = (&self.connection, self.connection.setup().roots[0].root);
        let [clipboard, text] = ["CLIPBOARD", "UTF8_STRING"].map(|name| self.atom(name));
        let (inbox, unseen) = (x.generate_id().unwrap(), WindowClass::INPUT_ONLY);
        x.create_window(0, inbox, root, 0, 0, 1, 1, 0, unseen, 0, &CreateWindowAux::new()).unwrap();
        x.convert_selection(inbox, clipboard, text, text, CURRENT_TIME).unwrap().check().unwrap();
        let is_answer = |event| matches!(event, Event::SelectionNotify(_));
        wait_for("the clipboard", || x.poll_for_event().unwrap().is_some_and(is_answer));
        let answer = x.get_property(true, inbox, text, AtomEnum::ANY, 0, 1 << 16).unwrap();
        String::from_utf8(answer.reply().unwrap().value).unwrap()
    }

    /// Does what a window manager does for the close button, or Alt+F4.
    pub fn close_window(&self) {
        let [protocols, delete] = ["WM_PROTOCOLS", "WM_DELETE_WINDOW"].map(|name| self.atom(name));
        let window = self.window();
        let event = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
        let sent = self.connection.send_event(false, window, EventMask::NO_EVENT, event);
        sent.unwrap().check().unwrap();
    }

    fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn window(&self) -> Window {
        *self.windows().first().expect("the window has gone")
    }

    fn send(&self, events: &[u8], code: u8) {
        for &event in events {
            self.connection.xtest_fake_input(event, code, CURRENT_TIME, NONE, 0, 0, 0).unwrap();
        }
        self.connection.flush().unwrap();
    }
}
