//! The player's own picture, as it is stored.

use crate::gfx::Picture;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

pub const FILE: &str = "photo.json";

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub struct Photo(pub Picture);

#[derive(Serialize, Deserialize)]
struct Packed {
    width: usize,
    /// Base64 of three bytes a pixel.
    rgb: String,
}

impl From<Photo> for Packed {
    fn from(Photo(picture): Photo) -> Self {
        let (width, rgb) = picture.parts();
        Self {
            width,
            rgb: STANDARD.encode(rgb),
        }
    }
}

impl TryFrom<Packed> for Photo {
    type Error = &'static str;

    fn try_from(packed: Packed) -> Result<Self, Self::Error> {
        let rgb = STANDARD.decode(&packed.rgb).map_err(|_| "base64")?;
        Picture::new(packed.width, rgb).map(Self).ok_or("size")
    }
}
