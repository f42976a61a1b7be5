//! Values that the engine only passes on to the page.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use ts_rs::{TS, TypeVisitor};

/// A `T` that has been written as JSON, so that it can leave a job's worker and never be read again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Json<T> {
    text: Box<RawValue>,
    #[serde(skip)]
    written_from: PhantomData<fn() -> T>,
}

impl<T: Serialize> From<T> for Json<T> {
    fn from(value: T) -> Self {
        Self { text: to_raw_value(&value).unwrap_or_default(), written_from: PhantomData }
    }
}

impl<T> PartialEq for Json<T> {
    fn eq(&self, other: &Self) -> bool {
        self.text.get() == other.text.get()
    }
}

/// To the page it is a `T`.
impl<T: TS + 'static> TS for Json<T> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name() -> String {
        T::name()
    }

    fn inline() -> String {
        T::inline()
    }

    fn inline_flattened() -> String {
        T::inline_flattened()
    }

    fn decl() -> String {
        T::decl()
    }

    fn decl_concrete() -> String {
        T::decl_concrete()
    }

    fn visit_generics(visitor: &mut impl TypeVisitor) {
        visitor.visit::<T>();
    }
}
