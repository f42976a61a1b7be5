//! A level's JSON, and the keys that give its rules. Tubes are counted from 1.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value, json};

use super::{
    Finish, MAX_CAPACITY, MAX_COLOURS, Paint, PourRule, SpecialTube, Vessel, Water, WaterDraft, WaterFault,
    palette,
};
use crate::json::{JsonCause, JsonFault, optional};

/// The keys that are left out when they have the default value.
#[derive(Serialize)]
pub struct RuleKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pour: Option<PourRule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacities: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub special: Vec<SpecialTube>,
}

#[derive(Serialize)]
struct Written {
    capacity: usize,
    tubes: Vec<Vec<Value>>,
    #[serde(flatten)]
    rules: RuleKeys,
}

impl RuleKeys {
    pub fn read(json: &Value) -> Result<Self, JsonFault> {
        Ok(Self {
            finish: optional(json, "finish")?,
            pour: optional(json, "pour")?,
            capacities: optional(json, "capacities")?,
            special: optional(json, "special")?.unwrap_or_default(),
        })
    }

    /// That of the largest tube, if the JSON gives it.
    pub fn capacity(&self, json: &Value) -> Result<Option<usize>, JsonFault> {
        let largest = self.capacities.iter().flatten().max().copied();
        match (optional(json, "capacity")?, largest) {
            (Some(capacity), Some(largest)) if capacity != largest => Err(JsonFault::bad_key(
                "capacities",
                JsonCause::SizeCount,
                format!("the largest is {largest}, but `capacity` is {capacity}"),
            )),
            (capacity, _) => Ok(capacity.or(largest)),
        }
    }

    /// Gives the rules to a draft whose tubes have been read.
    pub fn apply(&self, draft: &mut WaterDraft) -> Result<(), JsonFault> {
        draft.finish = self.finish.unwrap_or(draft.finish);
        draft.pour = self.pour.unwrap_or(draft.pour);
        let mut vessels = match &self.capacities {
            Some(capacities) => sized(capacities, draft.tubes.len())?,
            None => draft.all_vessels(),
        };
        for special in &self.special {
            let tube = special.tube;
            let malformed =
                |cause, detail| JsonFault::bad_key("special", cause, format!("tube {tube} {detail}"));
            let vessel = tube.checked_sub(1).and_then(|index| vessels.get_mut(index));
            let vessel = vessel.ok_or_else(|| malformed(JsonCause::NoSuchTube { tube }, "does not exist"))?;
            let rule = special.special(|given| find_colour(draft, given));
            let rule = rule.map_err(|detail| malformed(JsonCause::BadRule { tube }, detail))?;
            if vessel.special.replace(rule).is_some() {
                return Err(malformed(JsonCause::TubeTwice { tube }, "is listed twice"));
            }
        }
        draft.set_vessels(vessels);
        Ok(())
    }
}

fn sized(capacities: &[usize], tubes: usize) -> Result<Vec<Vessel>, JsonFault> {
    let malformed = |cause, detail: String| Err(JsonFault::bad_key("capacities", cause, detail));
    if capacities.len() != tubes {
        return malformed(
            JsonCause::SizeCount,
            format!("it has {} sizes for {tubes} tubes", capacities.len()),
        );
    }
    if let Some(&size) = capacities.iter().find(|size| !(1..=MAX_CAPACITY).contains(size)) {
        let cause = JsonCause::BadSize { found: size, max: MAX_CAPACITY };
        return malformed(cause, format!("{size} is not from 1 to {MAX_CAPACITY}"));
    }
    Ok(capacities.iter().copied().map(Vessel::plain).collect())
}

/// Where the tubes have plain numbers, any place in the palette will do: its layers may all be unknown.
fn find_colour(draft: &WaterDraft, given: &Value) -> Option<u8> {
    if draft.paints.is_empty() {
        return given.as_u64().filter(|&place| place < MAX_COLOURS as u64).map(|place| place as u8);
    }
    let name = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
    let wanted = palette::key(&name);
    let is_wanted = |paint: &Paint| paint.name.as_deref().map(palette::key).as_ref() == Some(&wanted);
    draft.paints.iter().position(is_wanted).map(|place| place as u8)
}

fn written(draft: &WaterDraft, write_colour: impl Fn(u8) -> Value) -> Written {
    let special =
        |(tube, vessel): (usize, &Vessel)| Some(SpecialTube::new(tube, vessel.special?, &write_colour));
    let rules = RuleKeys {
        finish: Some(draft.finish).filter(|&finish| finish != Finish::default()),
        pour: Some(draft.pour).filter(|pour| !pour.is_run()),
        capacities: (!draft.has_equal_tubes())
            .then(|| draft.vessels.iter().map(|vessel| vessel.capacity).collect()),
        special: (1..).zip(&draft.vessels).filter_map(special).collect(),
    };
    let tube =
        |tube: &Vec<Option<u8>>| tube.iter().map(|layer| layer.map_or(Value::Null, &write_colour)).collect();
    Written { capacity: draft.capacity, tubes: draft.tubes.iter().map(tube).collect(), rules }
}

impl WaterDraft {
    /// Reads our own JSON, in which colours are numbers and nothing is assumed.
    pub fn from_json(json: &Value) -> Result<Self, WaterFault> {
        let keys = RuleKeys::read(json)?;
        let absent = || JsonFault::bad_key("capacity", JsonCause::Absent, "it is missing");
        let capacity = keys.capacity(json)?.ok_or_else(absent)?;
        let tubes: Vec<Vec<Option<u32>>> = Vec::deserialize(&json["tubes"]).map_err(JsonFault::from)?;
        let mut draft = Self::numbered(capacity, &tubes)?;
        keys.apply(&mut draft)?;
        Ok(draft)
    }

    /// With `names` for the colours that have them.
    pub(crate) fn to_json(&self) -> Value {
        let mut json = self.json_with_numbers();
        let named = |(colour, paint): (usize, &Paint)| Some((colour.to_string(), paint.label()?.into()));
        let names: Map<_, _> = self.paints.iter().enumerate().filter_map(named).collect();
        if !names.is_empty() {
            json["names"] = names.into();
        }
        json
    }

    pub(super) fn json_with_numbers(&self) -> Value {
        json!(written(self, Value::from))
    }

    pub(super) fn json_with_names(&self) -> Value {
        let paints = Paint::all_named(&self.paints);
        json!(written(self, |colour| json!(paints.get(usize::from(colour)).map(|paint| &paint.name))))
    }
}

impl Serialize for Water {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        written(&WaterDraft::of(self), Value::from).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Water {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Value::deserialize(deserializer)?;
        WaterDraft::from_json(&json).and_then(|draft| draft.position()).map_err(de::Error::custom)
    }
}
