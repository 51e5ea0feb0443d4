//! How options and choices are deserialised. They share this code, where serde's derive would give each a copy
//! of its own, and so add a sixth to the page's download.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, EnumAccess, Error, MapAccess, VariantAccess, Visitor};

type Names = &'static [&'static str];

/// Reads a name as its place in a list.
#[derive(Clone, Copy)]
enum Place {
    Field(Names),
    Variant(Names),
}

impl<'de> DeserializeSeed<'de> for Place {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<usize, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Place {
    type Value = usize;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<usize, E> {
        let (Self::Field(names) | Self::Variant(names)) = self;
        names.iter().position(|&known| known == name).ok_or_else(|| match self {
            Self::Field(_) => E::unknown_field(name, names),
            Self::Variant(_) => E::unknown_variant(name, names),
        })
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<usize, E> {
        self.visit_str(&String::from_utf8_lossy(name))
    }

    fn visit_u64<E: Error>(self, place: u64) -> Result<usize, E> {
        let (Self::Field(names) | Self::Variant(names)) = self;
        self.visit_str(usize::try_from(place).ok().and_then(|place| names.get(place)).unwrap_or(&""))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, choice: A) -> Result<usize, A::Error> {
        let (place, rest) = choice.variant_seed(self)?;
        rest.unit_variant().map(|()| place)
    }
}

/// The place among `names` of the alternative that comes next.
pub(crate) fn choice<'de, D: Deserializer<'de>>(
    from: D,
    kind: &'static str,
    names: Names,
) -> Result<usize, D::Error> {
    from.deserialize_enum(kind, names, Place::Variant(names))
}

/// The place among `names` of the next field, if there is one. `seen` has a bit for each that has come.
pub(crate) fn next_field<'de, A: MapAccess<'de>>(
    fields: &mut A,
    names: Names,
    seen: &mut u64,
) -> Result<Option<usize>, A::Error> {
    let Some(place) = fields.next_key_seed(Place::Field(names))? else { return Ok(None) };
    if *seen >> place & 1 == 1 {
        return Err(A::Error::duplicate_field(names[place]));
    }
    *seen |= 1 << place;
    Ok(Some(place))
}

/// The same error, saying which option it is about.
#[inline(never)]
pub(crate) fn within<E: Error>(option: &str, error: E) -> E {
    E::custom(format_args!("{option}: {error}"))
}
