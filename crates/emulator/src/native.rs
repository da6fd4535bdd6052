//! Runs the bundle's Simulator library in this process, as Panic's Simulator does.

#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::env::consts::DLL_EXTENSION;
use std::ops::Range;
use std::ptr;

use anyhow::{Context, Result, bail, ensure};
use libloading::Library;
use tempfile::TempDir;

use crate::Bundle;
use crate::os::guest::{ARENA_SIZE, Address, Guest};
use crate::os::{Os, api, api::NativeServer, tables::Table};

thread_local! {
    /// The OS and the guest that answer the game's calls, during [`Guest::call`].
    static SERVER: Cell<(*mut Os, *mut Native)> = const { Cell::new((ptr::null_mut(), ptr::null_mut())) };
    /// The first error in answering. It cannot unwind through the game, so it waits here.
    static FAULT: RefCell<Option<anyhow::Error>> = const { RefCell::new(None) };
}

/// The Simulator library for this system, loaded.
///
/// Nothing stands between the library and this process, so a panic in the game ends the process.
pub struct Native {
    entry: Address,
    arena: Vec<Cell<u128>>,
    _library: Library,
    _folder: TempDir,
}

impl Native {
    /// Loads a private copy of the library, so that each launch has statics of its own.
    ///
    /// # Safety
    ///
    /// The bundle's library runs unchecked in this process, so it must be a sound Playdate game:
    /// its entry point and callbacks have the C API's signatures, and each pointer that it gives
    /// to the OS is valid for as long as the OS's function uses it.
    pub unsafe fn load(bundle: &Bundle) -> Result<Self> {
        let (name, folder) = (format!("pdex.{DLL_EXTENSION}"), tempfile::tempdir()?);
        let path = folder.path().join(&name);
        std::fs::write(&path, bundle.file(&name)?)?;
        // SAFETY: The caller vouches for the library.
        let library = unsafe { Library::new(&path) }?;
        let find = |name: &str| {
            // SAFETY: The symbol is taken only as an address.
            let symbol = unsafe { library.get::<*const ()>(name.as_bytes()) };
            symbol
                .map(|symbol| symbol.expose_provenance())
                .with_context(|| format!("{name} is not exported"))
        };
        find("eventHandler")?;
        Ok(Self {
            entry: find("eventHandlerShim")?,
            arena: vec![Cell::new(0); ARENA_SIZE / 16],
            _library: library,
            _folder: folder,
        })
    }
}

impl Guest for Native {
    fn word_size(&self) -> usize {
        size_of::<usize>()
    }

    fn enum_size(&self) -> usize {
        4
    }

    fn arena(&self) -> Range<Address> {
        let start = self.arena.as_ptr().expose_provenance();
        start..start + ARENA_SIZE
    }

    fn entry(&self) -> Address {
        self.entry
    }

    fn gate(&self, table: Table, slot: usize) -> Address {
        extern "C" fn unmodelled() -> usize {
            Native::answer(|_, _| bail!("the game called a function that is not modelled"))
        }
        // Apple silicon passes variadic arguments on the stack, where a gate cannot see them.
        let is_unreadable = cfg!(all(target_vendor = "apple", target_arch = "aarch64"))
            && api::name(table, slot) == Some("log_to_console");
        let gate = api::native_gate::<Self>(table, slot).filter(|_| !is_unreadable);
        gate.unwrap_or(unmodelled as *const () as Address)
    }

    fn read(&self, at: Address, bytes: &mut [u8]) -> Result<()> {
        ensure!(at != 0, "the game passed a null pointer");
        // SAFETY: By the rule on `Guest` the address is in the arena or came from the game, whose
        // pointers the caller of `load` vouched for.
        unsafe { ptr::copy(ptr::with_exposed_provenance(at), bytes.as_mut_ptr(), bytes.len()) };
        Ok(())
    }

    fn write(&mut self, at: Address, bytes: &[u8]) -> Result<()> {
        ensure!(at != 0, "the game passed a null pointer");
        // SAFETY: As for reading; and the arena is made of cells, so it may change while shared.
        unsafe { ptr::copy(bytes.as_ptr(), ptr::with_exposed_provenance_mut(at), bytes.len()) };
        Ok(())
    }

    fn call(&mut self, os: &mut Os, function: Address, [a, b, c]: [usize; 3]) -> Result<i32> {
        let outer = SERVER.replace((os, self));
        // SAFETY: By the rule on `Guest` the function is the game's entry point or a callback. Each
        // takes at most three words, in registers, and may ignore those that it does not want.
        let result = unsafe {
            let function = ptr::with_exposed_provenance::<()>(function);
            std::mem::transmute::<*const (), extern "C" fn(usize, usize, usize) -> i32>(function)(
                a, b, c,
            )
        };
        SERVER.set(outer);
        FAULT.take().map_or(Ok(result), Err)
    }
}

impl NativeServer for Native {
    /// After an error the game gets a zero, and runs on to its return.
    fn answer<T: Default>(serve: impl FnOnce(&mut Os, &mut dyn Guest) -> Result<T>) -> T {
        let (os, guest) = SERVER.get();
        assert!(!os.is_null(), "the OS was called while the game was not running");
        // SAFETY: The pointers are set only within `call`, which lends both and does not use them
        // meanwhile.
        let (os, guest) = unsafe { (&mut *os, &mut *guest) };
        serve(os, guest).unwrap_or_else(|error| {
            // The game may not survive the zero, and then this is all that anyone will see.
            eprintln!("OS fault: {error:#}");
            FAULT.with_borrow_mut(|fault| *fault = fault.take().or(Some(error)));
            T::default()
        })
    }
}
