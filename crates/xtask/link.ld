/* The Playdate's loader wants one segment that starts at address 0. */

ENTRY(eventHandlerShim)

PHDRS {
    image PT_LOAD FLAGS(7);
}

SECTIONS {
    . = 0;
    .text : {
        /* No function may sit at address 0, where a pointer to it could pass for null. */
        LONG(0)
        *(.text .text.*)
    } :image
    /* encoding_rs aligns this table of bytes to a cache line, for speed alone. The loader cannot
       keep that, so the bundle's tests decode text with it at addresses 8 bytes apart. */
    .utf8 : SUBALIGN(8) { *(.rodata.*encoding_rs*UTF8_DATA*) } :image
    .rodata : { *(.rodata .rodata.*) } :image
    .data : ALIGN(8) { *(.data .data.*) } :image
    /* Kept apart so that the packer can see that it is empty. */
    .got : { *(.got .got.*) } :image
    .bss : ALIGN(8) { *(.bss .bss.*) *(COMMON) } :image

    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) *(.comment) }
}
