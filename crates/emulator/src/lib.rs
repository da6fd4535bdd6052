//! A strict model of the Playdate that runs the built bundle.
