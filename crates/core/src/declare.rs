//! The three shapes of public data, as shorthand for their derives. A crate that uses them needs `serde` and `strum`.

/// A group of options: every field has a default and a chainable setter of the same name. It is non-exhaustive, so a
/// release can add an option and break no caller.
#[macro_export]
macro_rules! options {
    ($(#[$meta:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $kind:ty = $default:expr,)* }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$about])* pub $field: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $name {
            /// The name of each option.
            pub const NAMES: &[&str] = &[$(stringify!($field)),*];

            $(#[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
            #[must_use]
            pub fn $field(mut self, $field: $kind) -> Self {
                self.$field = $field;
                self
            })*
        }
    };
}

/// One of a few named alternatives. The name is the same in JSON, in links and on the command line. Any
/// aliases follow it, and are only read.
#[macro_export]
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($(#[doc = $doc:literal])* $variant:ident = $text:literal $(| $alias:literal)*,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[strum(ascii_case_insensitive, parse_err_ty = $crate::Error, parse_err_fn = $name::unknown)]
        pub enum $name {
            $($(#[doc = $doc])* #[serde(rename = $text $(, alias = $alias)*)]
            #[strum(to_string = $text $(, serialize = $alias)*)] $variant,)*
        }

        impl $name {
            /// Every alternative.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The name used in files and on the command line.
            pub fn name(self) -> &'static str {
                self.into()
            }

            /// The other names by which it is read.
            pub fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($alias),*],)*
                }
            }

            fn unknown(name: &str) -> $crate::Error {
                $crate::Error::unknown_name(name, Self::ALL)
            }
        }
    };
}

/// Results, which callers read and only the declaring crate makes.
#[macro_export]
macro_rules! report {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[non_exhaustive]
        $item
    )*};
}
