//! Tests of the built bundle.
