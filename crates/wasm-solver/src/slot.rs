//! Memory that can be released even after a trap.
//!
//! Running out of memory ends a call without unwinding, so whatever the call had borrowed stays borrowed, and
//! wasm-bindgen then refuses to free it. Each class therefore keeps its contents in a slot, and takes only `&self`.

use std::cell::{Ref, RefCell, RefMut};

pub struct Slot<T>(RefCell<Option<Box<T>>>);

const RELEASED: &str = "the library uses nothing that it has released";

impl<T> Slot<T> {
    pub fn new(contents: T) -> Self {
        Self(RefCell::new(Some(Box::new(contents))))
    }

    pub fn get(&self) -> Ref<'_, T> {
        Ref::map(self.0.borrow(), |contents| contents.as_deref().expect(RELEASED))
    }

    pub fn get_mut(&self) -> RefMut<'_, T> {
        RefMut::map(self.0.borrow_mut(), |contents| contents.as_deref_mut().expect(RELEASED))
    }

    /// Drops the contents. Call it only as the whole of a call from JavaScript.
    #[expect(unsafe_code, reason = "a trap leaves the cell marked as borrowed")]
    pub fn release(&self) {
        // SAFETY: there is one thread, and no call runs the user's code, so no other call is in progress. Any borrow
        // that the cell still counts belonged to a call that trapped.
        unsafe { *self.0.as_ptr() = None };
    }
}
