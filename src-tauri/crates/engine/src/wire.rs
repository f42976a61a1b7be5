//! What passes between the page and a command.

use std::marker::PhantomData;

use play::Refusal;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use crate::json::Json;

/// What the page sends with a command.
pub enum Payload {
    /// An object of named arguments, and the way to the page if one of those is its `channel`.
    Json(Value, Option<Sink>),
    Bytes(Vec<u8>),
}

/// Sends JSON down one of the page's channels. It returns false once the page has gone.
pub type Sink = Box<dyn Fn(String) -> bool + Send>;

/// A command's answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Json(String),
    Bytes(Vec<u8>),
}

/// Why a command has no answer. The page is sent it as JSON.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum CallError {
    Refused(Json<Refusal>),
    /// A fault of the page: there is no such command, or the payload does not fit it.
    BadCall(String),
}

/// A whole payload or answer that is not JSON.
#[derive(TS)]
#[ts(type = "ArrayBuffer")]
pub struct Bytes(pub(crate) Vec<u8>);

/// An argument through which a command sends the page messages, after it has answered.
#[derive(TS)]
#[ts(bound = "T: TS")]
pub(crate) struct Channel<T> {
    #[ts(skip)]
    sink: Sink,
    #[ts(type = "(message: T) => void")]
    onmessage: PhantomData<fn(T)>,
}

impl<T: Serialize> Channel<T> {
    /// Returns false once the page has gone.
    pub(crate) fn send(&self, message: &T) -> bool {
        serde_json::to_string(message).is_ok_and(&self.sink)
    }
}

/// A type that a command can take.
pub(crate) trait Argument: Sized {
    fn take(name: &str, payload: &mut Payload) -> Result<Self, String>;
}

impl<T: DeserializeOwned> Argument for T {
    /// One that is left out counts as `null`.
    fn take(name: &str, payload: &mut Payload) -> Result<Self, String> {
        let Payload::Json(arguments, _) = payload else { return Err("JSON was expected".to_owned()) };
        let value = arguments.get_mut(name).map(Value::take).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| error.to_string())
    }
}

impl Argument for Bytes {
    fn take(_: &str, payload: &mut Payload) -> Result<Self, String> {
        let Payload::Bytes(bytes) = payload else { return Err("bytes were expected".to_owned()) };
        Ok(Self(std::mem::take(bytes)))
    }
}

impl<T> Argument for Channel<T> {
    fn take(_: &str, payload: &mut Payload) -> Result<Self, String> {
        let sink = match payload {
            Payload::Json(_, sink) => sink.take(),
            Payload::Bytes(_) => None,
        };
        Ok(Self { sink: sink.ok_or("a channel was expected")?, onmessage: PhantomData })
    }
}

/// A type that a command can answer with.
pub(crate) trait IntoReply {
    fn into_reply(self) -> serde_json::Result<Reply>;
}

impl<T: Serialize> IntoReply for T {
    fn into_reply(self) -> serde_json::Result<Reply> {
        serde_json::to_string(&self).map(Reply::Json)
    }
}

impl IntoReply for Bytes {
    fn into_reply(self) -> serde_json::Result<Reply> {
        Ok(Reply::Bytes(self.0))
    }
}
