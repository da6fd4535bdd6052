//! Macros that take a declaration and compile only if the library's item agrees with it.
//!
//! Each type is followed by the traits that it implements.

use std::panic::RefUnwindSafe;

/// The automatic traits that every released type has.
pub trait AutoTraits {}
impl<T: Send + Sync + Unpin + RefUnwindSafe> AutoTraits for T {}

/// Stands for a value in code that is compiled but never run.
pub const fn any<T>() -> T {
    panic!("this code is only compiled")
}

/// A type that holds a mutable borrow. It has the automatic traits and these.
macro_rules! borrowing_type {
    ($type:ty $(: $($bound:path),+)?) => {
        const _: () = {
            const fn check<T: crate::macros::AutoTraits $($(+ $bound)+)?>() {}
            check::<$type>()
        };
    };
}

/// Any other type, which is unwind safe as well.
macro_rules! owned_type {
    ($type:ty $(: $($bound:path),+)?) => {
        borrowing_type!($type: std::panic::UnwindSafe $($(, $bound)+)?);
    };
}

/// A struct with just these fields, all public: it is taken apart and built again.
macro_rules! public_struct {
    ($name:ident $(: $($bound:path),+)? { $($field:ident: $type:ty),+ $(,)? }) => {
        owned_type!($name $(: $($bound),+)?);
        const _: fn($name) -> $name = |$name { $($field),+ }| {
            $(let $field: $type = $field;)+
            $name { $($field),+ }
        };
    };
}

/// An enum with just these variants and fields: it is matched with no wildcard and built again.
macro_rules! data_enum {
    ($name:ident: $($bound:path),+ {
        $($variant:ident $(($value:ident: $type:ty))? $({ $($field:ident: $field_type:ty),+ })?),+
        $(,)?
    }) => {
        owned_type!($name: $($bound),+);
        const _: fn($name) -> $name = |value| match value {
            $($name::$variant $(($value))? $({ $($field),+ })? => {
                $(let $value: $type = $value;)?
                $($(let $field: $field_type = $field;)+)?
                $name::$variant $(($value))? $({ $($field),+ })?
            })+
        };
    };
}

/// An enum with just these variants and no fields, which `as` numbers from 0 in this order.
macro_rules! plain_enum {
    ($name:ident: $($bound:path),+ { $($variant:ident),+ $(,)? }) => {
        data_enum!($name: $($bound),+ { $($variant),+ });
        const _: () = {
            let numbers = [$($name::$variant as usize),+];
            let mut index = 0;
            while index < numbers.len() {
                assert!(numbers[index] == index, "a variant's number has changed");
                index += 1;
            }
        };
    };
}

/// Some of a type's constants and methods. Each `const fn` is called in a constant.
macro_rules! members {
    ($type:ty { $($members:tt)+ }) => {
        const _: () = {
            #[allow(dead_code)]
            trait Released {
                fn check_members();
            }
            impl<'a> Released for $type {
                fn check_members() {
                    members!(@each $($members)+);
                }
            }
        };
    };
    (@each) => {};
    (@each const fn $name:ident($($input:ty),*) $(-> $output:ty)?; $($rest:tt)*) => {
        const {
            if false {
                let result = Self::$name($(crate::macros::any::<$input>()),*);
                let _ = std::mem::ManuallyDrop::new(result);
            }
        };
        members!(@each fn $name($($input),*) $(-> $output)?; $($rest)*);
    };
    (@each fn $name:ident($($input:ty),*) $(-> $output:ty)?; $($rest:tt)*) => {
        let _: fn($($input),*) $(-> $output)? = Self::$name;
        members!(@each $($rest)*);
    };
    (@each const $name:ident: $type:ty; $($rest:tt)*) => {
        let _: $type = const { Self::$name };
        members!(@each $($rest)*);
    };
}

/// Two paths to one type.
macro_rules! same_type {
    ($one:ty, $other:ty) => {
        const _: std::marker::PhantomData<$one> = std::marker::PhantomData::<$other>;
    };
}
