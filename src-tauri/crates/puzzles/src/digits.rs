//! A run of small numbers as one large number in base 62, with no bit wasted between them.

pub(crate) const BASE: usize = 62;

/// Collects choices, each one of so many.
#[derive(Default)]
pub(crate) struct Packer(Vec<(usize, usize)>);

impl Packer {
    /// `value` is below `choices`.
    pub(crate) fn push(&mut self, value: usize, choices: usize) {
        self.0.push((value, choices));
    }

    pub(crate) fn push_flag(&mut self, flag: bool) {
        self.push(flag.into(), 2);
    }

    /// A smaller number takes less room.
    pub(crate) fn push_number(&mut self, number: u32) {
        let length = 4 - number.leading_zeros() as usize / 8;
        self.push(length, 5);
        for &byte in &number.to_le_bytes()[..length] {
            self.push(byte.into(), 256);
        }
    }

    /// The digits, the lowest first. `None` if there would be more than `most`.
    pub(crate) fn into_digits(self, most: usize) -> Option<Vec<u8>> {
        let mut digits = Vec::new();
        for (value, choices) in self.0.into_iter().rev() {
            let mut carry = value;
            for digit in &mut digits {
                carry += usize::from(*digit) * choices;
                *digit = (carry % BASE) as u8;
                carry /= BASE;
            }
            while carry > 0 {
                digits.push((carry % BASE) as u8);
                carry /= BASE;
            }
            if digits.len() > most {
                return None;
            }
        }
        Some(digits)
    }
}

/// Gives back what a [`Packer`] took, in the same order. Past the end, every choice is 0.
pub(crate) struct Unpacker(pub Vec<u8>);

impl Unpacker {
    /// `choices` is not 0.
    pub(crate) fn take(&mut self, choices: usize) -> usize {
        let mut remainder = 0;
        for digit in self.0.iter_mut().rev() {
            let number = remainder * BASE + usize::from(*digit);
            *digit = (number / choices) as u8;
            remainder = number % choices;
        }
        while self.0.pop_if(|digit| *digit == 0).is_some() {}
        remainder
    }

    pub(crate) fn take_flag(&mut self) -> bool {
        self.take(2) == 1
    }

    pub(crate) fn take_number(&mut self) -> u32 {
        (0..self.take(5)).map(|place| (self.take(256) as u32) << (8 * place)).sum()
    }

    pub(crate) fn is_used_up(&self) -> bool {
        self.0.is_empty()
    }
}
