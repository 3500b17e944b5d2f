//! What a report has to show: pixels, or a drawing that is made only if it is asked for.

use std::any::Any;

use ninefold::jigsaw::{self, Format, Samples, Shuffled};
use ninefold::{Size, api};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};

use crate::errors::{catch_panic, refusal};

#[derive(IntoPyObject)]
pub enum Art {
    Sketch(Sketch),
    Picture(Picture),
    /// Shuffled tiles: side by side, and each alone.
    Pieces(Picture, Vec<Picture>),
}

impl Art {
    pub fn of(value: Box<dyn Any + Send>) -> PyResult<Option<Self>> {
        let sketch = value.downcast().map(|sketch| Self::Sketch(Sketch(*sketch)));
        match sketch.or_else(|value| value.downcast().map(|picture| Self::Picture(Picture(*picture)))) {
            Ok(art) => Ok(Some(art)),
            Err(value) => value.downcast().ok().map(|shuffled| Self::pieces(*shuffled)).transpose(),
        }
    }

    fn pieces(shuffled: Shuffled) -> PyResult<Self> {
        let sheet = shuffled.sheet().map_err(refusal)?;
        Ok(Self::Pieces(Picture(sheet), shuffled.tiles.into_iter().map(Picture).collect()))
    }
}

#[pyclass(frozen, module = "ninefold._native")]
pub struct Sketch(api::Sketch);

#[pymethods]
impl Sketch {
    /// The bytes of a file with this extension.
    fn encode(&self, py: Python<'_>, extension: &str) -> PyResult<Vec<u8>> {
        let encode = || {
            let drawing = self.0.draw().map_err(refusal)?;
            match extension {
                "svg" => Ok(drawing.to_svg().into_bytes()),
                "png" => drawing.to_png().map_err(refusal),
                _ => Err(no_format(extension, ".svg or .png; for a PDF, give the call ‹output book.pdf›")),
            }
        };
        py.detach(|| catch_panic(encode))
    }
}

/// Rows, columns, channels, and the bytes of a sample.
type Shape = (usize, usize, usize, usize);

#[pyclass(frozen, module = "ninefold._native")]
pub struct Picture(pub jigsaw::Picture);

#[pymethods]
impl Picture {
    #[new]
    fn new(shape: Shape, bytes: &[u8]) -> PyResult<Self> {
        let (height, width, channels, depth) = shape;
        let samples = Samples { size: Size::new(width, height), channels, depth, bytes };
        jigsaw::Picture::from_samples(samples).map(Self).map_err(refusal)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> (Shape, Bound<'py, PyBytes>) {
        (self.shape(), PyBytes::new(py, self.0.samples().bytes))
    }

    #[getter]
    fn shape(&self) -> Shape {
        let Samples { size, channels, depth, .. } = self.0.samples();
        (size.height, size.width, channels, depth)
    }

    /// A copy that an array can own and write to.
    fn samples<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, self.0.samples().bytes)
    }

    /// The bytes of a file with this extension.
    fn encode(&self, py: Python<'_>, extension: &str) -> PyResult<Vec<u8>> {
        let encode = || match Format::from_extension(extension) {
            Some(format) => self.0.encode(format).map_err(refusal),
            None if extension == "svg" => self.0.to_svg().map(String::into_bytes).map_err(refusal),
            None => Err(no_format(extension, ".png, .jpg, .webp, .bmp, .gif, .tiff or .svg")),
        };
        py.detach(|| catch_panic(encode))
    }
}

fn no_format(extension: &str, known: &str) -> PyErr {
    refusal(api::Error::new(
        format!("this can't be saved as .{extension}"),
        format!("end the name in {known}"),
    ))
}
