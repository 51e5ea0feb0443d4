//! Errors as JavaScript gets them.

use std::any::Any;

use js_sys::{JSON, Object, Reflect};
use trilha_formats::Error;
use wasm_bindgen::prelude::*;

pub type JsResult<T> = Result<T, Thrown>;

/// Is thrown as an `Error` that also has the `kind`, `values`, `file` and `line` of its cause.
pub struct Thrown(Error);

impl<Cause: std::error::Error + 'static> From<Cause> for Thrown {
    fn from(cause: Cause) -> Self {
        // Any error but ours is from a value that could not be converted.
        let any: &dyn Any = &cause;
        let own = any.downcast_ref::<Error>().cloned();
        let own = own.or_else(|| any.downcast_ref::<trilha_core::Error>().cloned().map(Error::from));
        Self(own.unwrap_or_else(|| Error::malformed(cause.to_string())))
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let kind = serde_json::to_string(error.kind()).unwrap_or_default();
        Object::assign(&thrown, JSON::parse(&kind).unwrap_or_default().unchecked_ref::<Object>());
        let place = [("file", error.file().map(Self::from)), ("line", error.line().map(Self::from))];
        for (field, value) in place {
            if let Some(value) = value {
                _ = Reflect::set(&thrown, &field.into(), &value);
            }
        }
        thrown.into()
    }
}
