//! What any puzzle's reader needs: pixels at a working size, their colours and their edges.

pub(crate) mod colour;
pub(crate) mod components;
mod decode;
pub(crate) mod edges;
pub(crate) mod frame;
mod jpeg;
mod memory;

use image::RgbImage;

use crate::error::PictureFault;
use colour::Colour;
pub use decode::is_decodable;
use frame::Area;

pub(crate) struct Picture {
    image: RgbImage,
    /// The part of the whole picture that `image` shows.
    frame: Area,
}

impl Picture {
    pub(crate) fn decode(bytes: &[u8], crop: Option<Area>) -> Result<Self, PictureFault> {
        let frame = crop.map_or(frame::WHOLE, frame::clamped);
        Ok(Self { image: decode::to_working_image(bytes, frame)?, frame })
    }

    /// Where a left, top, right and bottom in working pixels lie in the whole picture.
    pub(crate) fn area_of(&self, [left, top, right, bottom]: [f32; 4]) -> Area {
        let width = self.width() as f32;
        let height = self.height() as f32;
        frame::part_of(self.frame, [left / width, top / height, right / width, bottom / height])
    }

    pub(crate) fn width(&self) -> i32 {
        self.image.width() as i32
    }

    pub(crate) fn height(&self) -> i32 {
        self.image.height() as i32
    }

    /// A row outside the picture is the nearest one inside.
    pub(crate) fn row(&self, y: i32) -> &[Colour] {
        let (pixels, _) = self.image.as_raw().as_chunks();
        let width = self.image.width() as usize;
        let y = y.clamp(0, self.height() - 1) as usize;
        &pixels[y * width..][..width]
    }

    /// A point outside the picture has the colour of the nearest one inside.
    #[inline]
    pub(crate) fn at(&self, x: i32, y: i32) -> Colour {
        let x = x.clamp(0, self.width() - 1) as u32;
        let y = y.clamp(0, self.height() - 1) as u32;
        self.image.get_pixel(x, y).0
    }
}
