//! The three shapes of public data. Each is non-exhaustive, so a release can add to it and break no caller.

/// A group of options: every field has a default and a chainable setter of the same name.
macro_rules! options {
    ($(#[$meta:meta])* $name:ident { $($(#[doc = $doc:literal])* $field:ident: $kind:ty = $default:expr,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(default)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $doc])* pub $field: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                const NAMES: &[&str] = &[$(stringify!($field)),*];
                #[expect(non_camel_case_types, reason = "it numbers the fields")]
                enum Place { $($field),* }
                struct Fields;

                impl<'de> serde::de::Visitor<'de> for Fields {
                    type Value = $name;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                        formatter.write_str(concat!("struct ", stringify!($name)))
                    }

                    fn visit_map<A: serde::de::MapAccess<'de>>(self, mut fields: A) -> std::result::Result<$name, A::Error> {
                        let (mut options, mut seen) = ($name::default(), 0);
                        while let Some(place) = $crate::by_name::next_field(&mut fields, NAMES, &mut seen)? {
                            $(if place == Place::$field as usize {
                                options.$field = fields.next_value().map_err(|error| $crate::by_name::within(NAMES[place], error))?;
                            })*
                        }
                        Ok(options)
                    }

                    fn visit_seq<A: serde::de::SeqAccess<'de>>(self, mut values: A) -> std::result::Result<$name, A::Error> {
                        let mut options = $name::default();
                        $(if let Some(value) = values.next_element()? {
                            options.$field = value;
                        })*
                        Ok(options)
                    }
                }

                from.deserialize_struct(stringify!($name), NAMES, Fields)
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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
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

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                $crate::by_name::choice(from, stringify!($name), &[$($text),*]).map(|place| Self::ALL[place])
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
