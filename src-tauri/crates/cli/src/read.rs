use std::io::Write;

use host::import::Imported;
use puzzles::water::Finish;
use puzzles::{Draft, Invalid, Position};
use serde_json::{Value, json};

use crate::input::Source;
use crate::{Failure, write_json};

pub(crate) fn run(source: &Source, out: &mut dyn Write) -> Result<(), Failure> {
    let mut result = Ok(());
    for entry in source.entries()? {
        let mut line = entry.imported.and_then(|imported| describe(&imported)).unwrap_or_else(|invalid| {
            result = Err(Failure::Reported);
            json!({"status": "invalid", "error": invalid.to_string()})
        });
        if let Some(id) = entry.id {
            line["id"] = id;
        }
        write_json(out, &line)?;
    }
    result
}

fn describe(Imported { reading, doubtful }: &Imported) -> Result<Value, Invalid> {
    let mut notes: Vec<_> = reading.notes.iter().map(ToString::to_string).collect();
    let mut line = match &reading.draft {
        Draft::Water(water) => {
            // A picture's best guess is worth having, so long as it is marked as doubtful.
            match water.check() {
                Err(invalid) if !doubtful.is_empty() => notes.push(invalid.to_string()),
                checked => checked?,
            }
            let mut line = json!({"capacity": water.capacity, "tubes": water.tubes});
            if water.finish == Finish::Loose {
                line["finish"] = json!(water.finish);
            }
            let name = |paint: &puzzles::Paint| {
                paint
                    .name
                    .clone()
                    .or(paint.rgb.map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}")))
            };
            let names: serde_json::Map<_, _> = (0u8..)
                .zip(&water.paints)
                .filter_map(|(colour, paint)| Some((colour.to_string(), name(paint)?.into())))
                .collect();
            if !names.is_empty() {
                line["names"] = names.into();
            }
            line
        }
        slide @ Draft::Slide { .. } => {
            let position = slide.position()?;
            if let Position::Slide(slide) = &position {
                notes.extend(slide.check_parity().err().map(|parity| parity.to_string()));
            }
            json!(position)
        }
    };
    line["notes"] = json!(notes);
    line["doubtful"] = doubtful.iter().map(|(tube, layer)| json!([tube + 1, layer + 1])).collect();
    Ok(line)
}
