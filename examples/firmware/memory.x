/* Arm's MPS2 board with the AN386 image. Its RAM at this address is the one
   that qemu can keep in a file, where the checks measure how much was used. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 256K
    RAM : ORIGIN = 0x21000000, LENGTH = 64K
}
