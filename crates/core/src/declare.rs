//! The three shapes of public data. Each is non-exhaustive, so a release can add to it and break no caller.

/// A group of options: every field has a default and a chainable setter of the same name.
macro_rules! options {
    ($(#[$meta:meta])* $name:ident { $($(#[doc = $doc:literal])* $field:ident: $kind:ty = $default:expr,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $doc])* pub $field: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $name {
            $($(#[doc = $doc])*
            #[must_use]
            pub fn $field(mut self, $field: $kind) -> Self {
                self.$field = $field;
                self
            })*
        }
    };
}

/// One of a few named alternatives. The name is the same in JSON, in links and on the command line.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($(#[doc = $doc:literal])* $variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $doc])* #[serde(rename = $text)] $variant,)*
        }

        impl $name {
            /// Every alternative.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name used in files and on the command line.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $text,)* }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                $crate::declare::pick(text, Self::ALL.iter().copied())
            }
        }
    };
}

/// Results, which callers read and only this crate makes.
macro_rules! report {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[non_exhaustive]
        $item
    )*};
}

pub(crate) fn pick<T: ToString>(text: &str, choices: impl Iterator<Item = T> + Clone) -> crate::Result<T> {
    choices.clone().find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        let names: Vec<String> = choices.map(|choice| choice.to_string()).collect();
        crate::ErrorKind::UnknownName { name: text.into(), known: names }.into()
    })
}
