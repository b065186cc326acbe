//! The system's errors, in the user's language.

use std::io;

use crate::notation::Lang;

/// A file that is to be read gets this run's output, so reading it would never end.
pub(crate) const OWN_OUTPUT: io::ErrorKind = io::ErrorKind::Deadlock;

/// Why the system refused to read or write.
pub(crate) fn cause(lang: Lang, error: &io::Error) -> String {
    use io::ErrorKind::*;
    let known = match error.kind() {
        OWN_OUTPUT => lang.pick(
            "this command's own output goes there; send that to another file",
            "ahí va la salida de este mismo comando; mándala a otro archivo",
        ),
        NotFound => lang.pick("no such file or folder", "no existe ese archivo o carpeta"),
        PermissionDenied => lang.pick("permission denied", "no hay permiso"),
        IsADirectory => lang.pick("it is a folder", "es una carpeta"),
        NotADirectory | AlreadyExists => lang.pick(
            "a file stands where a folder should be",
            "hay un archivo donde debería haber una carpeta",
        ),
        StorageFull | QuotaExceeded => {
            lang.pick("no space is left on the disk", "no queda espacio en el disco")
        }
        FileTooLarge => lang.pick(
            "the file is too large for this system",
            "el archivo es demasiado grande para este sistema",
        ),
        AddrInUse => lang.pick("another program has that port", "otro programa ocupa ese puerto"),
        AddrNotAvailable => lang
            .pick("it is no address of this computer", "no es una dirección de esta computadora"),
        ReadOnlyFilesystem => lang.pick("the disk is read-only", "el disco es de solo lectura"),
        InvalidFilename => lang.pick(
            "the name is too long or not allowed",
            "el nombre es demasiado largo o no se permite",
        ),
        _ => return tr!(lang, "{error}", "el sistema responde «{error}»"),
    };
    known.to_owned()
}
