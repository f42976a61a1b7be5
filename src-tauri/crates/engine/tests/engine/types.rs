//! Generates the page's types from the commands'.

use std::collections::BTreeMap;

use engine::{Bytes, CommandVisitor, visit_commands};
use expect_test::expect_file;
use ts_rs::{TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/js/rust.d.ts");

#[derive(Default)]
struct Types {
    /// By name.
    declarations: BTreeMap<String, String>,
    /// Those of the command that comes next.
    arguments: Vec<String>,
    takes_bytes: bool,
    payloads: String,
    answers: String,
}

impl TypeVisitor for Types {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        T::visit_generics(self);
        // The likes of `Vec` and `u8` need no declaration.
        if T::output_path().is_none() {
            return;
        }
        match self.declarations.insert(T::ident(), T::decl()) {
            Some(earlier) => assert_eq!(earlier, T::decl(), "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

impl CommandVisitor for Types {
    fn argument<T: TS + 'static>(&mut self, name: &'static str) {
        if T::name() == Bytes::name() {
            self.takes_bytes = true;
            return;
        }
        self.visit::<T>();
        let mark = if T::IS_OPTION { "?" } else { "" };
        self.arguments.push(format!("{name}{mark}: {}", T::name()));
    }

    fn command<Answer: TS + 'static, Refusal: TS + 'static>(&mut self, name: &'static str) {
        self.visit::<Answer>();
        self.visit::<Refusal>();
        let arguments = std::mem::take(&mut self.arguments);
        let payload = match (std::mem::take(&mut self.takes_bytes), &arguments[..]) {
            (true, []) => "Uint8Array".to_owned(),
            (true, _) => panic!("bytes are a whole payload, so {name} can take nothing else"),
            (false, []) => "undefined".to_owned(),
            (false, _) => format!("{{ {} }}", arguments.join(", ")),
        };
        self.payloads += &format!("  {name}: {payload},\n");
        self.answers += &format!("  {name}: {},\n", Answer::name());
    }
}

#[test]
fn the_page_has_the_current_types() {
    let mut types = Types::default();
    visit_commands(&mut types);
    let mut file = "// Generated from Rust by `UPDATE_EXPECT=1 scripts/test engine::types`.\n".to_owned();
    file += &format!("\nexport type Payloads = {{\n{}}};\n", types.payloads);
    file += &format!("\nexport type Answers = {{\n{}}};\n", types.answers);
    for declaration in types.declarations.values() {
        file += &format!("\nexport {declaration}\n");
    }
    // JSON has no bigint. Numbers that may pass 2⁵³ are sent as strings.
    let file = file.replace("bigint", "number").replace(" \n", "\n");
    expect_file![PATH].assert_eq(&file);
}
