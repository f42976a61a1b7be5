use super::fault::LinkFault;
use super::frame::{self, MOST_DIGITS};
use crate::digits::{Packer, Unpacker};
use crate::{Move, Position, Puzzle};

/// A forced move takes no room, so the length of a link does not limit them.
const MOST_MOVES: u32 = 10_000;

/// All that a link carries.
///
/// ```
/// use puzzles::Position;
/// use puzzles::link::Link;
///
/// let start: Position = serde_json::from_str(r#"{"capacity": 2, "tubes": [[0, 1], [1], [0]]}"#)?;
/// let code = Link::of_puzzle(start.clone()).code()?;
/// assert_eq!(Link::read(&code)?.start, start);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub start: Position,
    /// Pieces stay hidden until they have been uncovered.
    pub hides_pieces: bool,
    /// How many containers stand in a row.
    pub columns: Option<u8>,
    pub win: Option<SenderWin>,
}

/// The count of moves is not carried: it comes from replaying them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SenderWin {
    pub line: Vec<Move>,
    pub ms: u32,
    pub helped: bool,
    /// The line is played with one more empty container.
    pub has_spare: bool,
}

impl Link {
    pub fn of_puzzle(start: Position) -> Self {
        Self { start, hides_pieces: false, columns: None, win: None }
    }

    /// What follows the `#`. Only a win can make it fail, by its length or by an illegal move.
    pub fn code(&self) -> Result<String, LinkFault> {
        let mut packer = Packer::default();
        self.start.pack(&mut packer);
        packer.push_flag(self.hides_pieces);
        packer.push_number(self.columns.unwrap_or(0).into());
        packer.push_flag(self.win.is_some());
        if let Some(win) = &self.win {
            win.pack(&self.start, &mut packer)?;
        }
        Ok(frame::wrap(&packer.into_digits(MOST_DIGITS).ok_or(frame::TOO_LONG)?))
    }

    /// Any win is replayed, and refused unless it wins.
    pub fn read(code: &str) -> Result<Self, LinkFault> {
        let mut digits = Unpacker(frame::unwrap(code)?);
        let start = Position::unpack(&mut digits).ok_or(LinkFault::Altered)?;
        let hides_pieces = digits.take_flag();
        let columns = u8::try_from(digits.take_number()).map_err(|_| LinkFault::Altered)?;
        let win = digits.take_flag().then(|| SenderWin::unpack(&start, &mut digits)).transpose()?;
        if !digits.is_used_up() {
            return Err(LinkFault::Altered);
        }
        Ok(Self { start, hides_pieces, columns: (columns > 0).then_some(columns), win })
    }
}

impl SenderWin {
    /// The position in which the line begins.
    pub fn first_position(&self, start: &Position) -> Option<Position> {
        if self.has_spare { start.with_spare() } else { Some(start.clone()) }
    }

    fn pack(&self, start: &Position, packer: &mut Packer) -> Result<(), LinkFault> {
        if self.line.len() > MOST_MOVES as usize {
            return Err(frame::TOO_LONG);
        }
        packer.push_number(self.ms);
        packer.push_flag(self.helped);
        packer.push_flag(self.has_spare);
        packer.push_number(self.line.len() as u32);
        let mut position = self.first_position(start).ok_or(LinkFault::FalseScore)?;
        for &action in &self.line {
            let choices = position.link_moves();
            let index = choices.iter().position(|&choice| choice == action).ok_or(LinkFault::FalseScore)?;
            packer.push(index, choices.len());
            position.play(action);
        }
        Ok(())
    }

    fn unpack(start: &Position, digits: &mut Unpacker) -> Result<Self, LinkFault> {
        let ms = digits.take_number();
        let helped = digits.take_flag();
        let has_spare = digits.take_flag();
        let length = digits.take_number();
        if length > MOST_MOVES {
            return Err(frame::TOO_LONG);
        }
        let mut win = Self { line: Vec::new(), ms, helped: helped || has_spare, has_spare };
        let mut position = win.first_position(start).ok_or(LinkFault::FalseScore)?;
        for _ in 0..length {
            let choices = position.link_moves();
            if choices.is_empty() || position.is_solved() {
                return Err(LinkFault::FalseScore);
            }
            let action = choices[digits.take(choices.len())];
            position.play(action);
            win.line.push(action);
        }
        if position.is_solved() { Ok(win) } else { Err(LinkFault::FalseScore) }
    }
}
