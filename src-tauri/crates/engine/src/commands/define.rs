//! How a file defines its commands.

use ts_rs::TS;

/// Is shown the types of the commands, from which the page's are generated.
pub trait CommandVisitor {
    /// An argument of the command that comes next.
    fn argument<T: TS + 'static>(&mut self, name: &'static str);

    fn command<Answer: TS + 'static, Refusal: TS + 'static>(&mut self, name: &'static str);
}

/// Makes a command of each function. The page calls it by its name, and names its arguments likewise.
///
/// The functions stay as they are written. Beside them go `call`, which is `None` for a command of
/// another file, and `visit`.
macro_rules! commands {
    ($(
        $(#[$attribute:meta])*
        async fn $name:ident($engine:tt: $engine_type:ty $(, $argument:ident: $type:ty)* $(,)?)
            -> Result<$answer:ty, $refusal:ty> $body:block
    )+) => {
        $(
            $(#[$attribute])*
            async fn $name($engine: $engine_type $(, $argument: $type)*) -> Result<$answer, $refusal> $body
        )+

        #[allow(unused_variables, reason = "a file's commands may all take no payload")]
        pub(super) async fn call(
            engine: &$crate::engine::Engine,
            name: &str,
            payload: &mut $crate::wire::Payload,
        ) -> Result<Option<$crate::wire::Reply>, $crate::wire::CallError> {
            use $crate::wire::{CallError, IntoReply};
            let reply = match name {
                $(stringify!($name) => {
                    $(
                        let key = stringify!($argument);
                        let $argument = $crate::wire::Argument::take(key, payload)
                            .map_err(|cause| CallError::BadCall(format!("`{key}` of `{name}`: {cause}")))?;
                    )*
                    let answer = $name(engine $(, $argument)*).await;
                    answer.map_err(|refusal| CallError::Refused(refusal.into()))?.into_reply()
                })+
                _ => return Ok(None),
            };
            reply.map(Some).map_err(|error| CallError::BadCall(error.to_string()))
        }

        pub(super) fn visit(visitor: &mut impl $crate::commands::define::CommandVisitor) {
            $(
                $(visitor.argument::<$type>(stringify!($argument));)*
                visitor.command::<$answer, $refusal>(stringify!($name));
            )+
        }
    };
}

pub(super) use commands;
