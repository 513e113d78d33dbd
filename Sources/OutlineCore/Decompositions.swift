import OutlineBytes

/// The canonical decompositions of Unicode's basic plane and the ordinary forms of its full-width and half-width
/// characters, less the accents that the filter ignores.
///
/// The standard library does not offer them, and Foundation's would add 40 MB to the binary. Hangul is computed.
/// A browser test compares every entry with `String.normalize`.
enum Decompositions {
    static let table: [Unicode.Scalar: [Unicode.Scalar]] = {
        var table: [Unicode.Scalar: [Unicode.Scalar]] = Dictionary(minimumCapacity: 2000)
        var (parts, value) = ([Unicode.Scalar](), 0 as UInt32)
        var isComposed = false
        for byte in (entries + " ").utf8 {
            if byte.isLetterOrDigit {
                value = value * 16 + UInt32(byte.isDigit ? byte - 48 : byte - 87)
                continue
            }
            let scalar = Unicode.Scalar(value)!
            if isComposed { table[scalar] = parts } else if value > 0 { parts.append(scalar) }
            (value, isComposed) = (0, byte == ":" || (isComposed && !byte.isSpace))
            if byte.isSpace { parts = [] }
        }
        for ascii in 0x21...0x7E { table[Unicode.Scalar(0xFEE0 + ascii)!] = [Unicode.Scalar(ascii)!] }
        return table
    }()

    /// `what.they.become:composed,characters`, in hexadecimal, from the Unicode Character Database 14.0.0.
    private static let entries = """
        3b:37e 3c:226e 3d:2260 3e:226f 41:c0,c1,c2,c3,c4,c5,100,102,104,1cd,1de,1e0,1fa,200,202,226
        41:1e00,1ea0,1ea2,1ea4,1ea6,1ea8,1eaa,1eac,1eae,1eb0,1eb2,1eb4,1eb6,212b 42:1e02,1e04,1e06
        43:c7,106,108,10a,10c,1e08 44:10e,1e0a,1e0c,1e0e,1e10,1e12
        45:c8,c9,ca,cb,112,114,116,118,11a,204,206,228,1e14,1e16,1e18,1e1a
        45:1e1c,1eb8,1eba,1ebc,1ebe,1ec0,1ec2,1ec4,1ec6 46:1e1e 47:11c,11e,120,122,1e6,1f4,1e20
        48:124,21e,1e22,1e24,1e26,1e28,1e2a 49:cc,cd,ce,cf,128,12a,12c,12e,130,1cf,208,20a,1e2c,1e2e,1ec8,1eca 4a:134
        4b:136,1e8,1e30,1e32,1e34,212a 4c:139,13b,13d,1e36,1e38,1e3a,1e3c 4d:1e3e,1e40,1e42
        4e:d1,143,145,147,1f8,1e44,1e46,1e48,1e4a 4f:d2,d3,d4,d5,d6,14c,14e,150,1a0,1d1,1ea,1ec,20c,20e,22a,22c
        4f:22e,230,1e4c,1e4e,1e50,1e52,1ecc,1ece,1ed0,1ed2,1ed4,1ed6,1ed8,1eda,1edc,1ede 4f:1ee0,1ee2 50:1e54,1e56
        52:154,156,158,210,212,1e58,1e5a,1e5c,1e5e 53:15a,15c,15e,160,218,1e60,1e62,1e64,1e66,1e68
        54:162,164,21a,1e6a,1e6c,1e6e,1e70 55:d9,da,db,dc,168,16a,16c,16e,170,172,1af,1d3,1d5,1d7,1d9,1db
        55:214,216,1e72,1e74,1e76,1e78,1e7a,1ee4,1ee6,1ee8,1eea,1eec,1eee,1ef0 56:1e7c,1e7e
        57:174,1e80,1e82,1e84,1e86,1e88 58:1e8a,1e8c 59:dd,176,178,232,1e8e,1ef2,1ef4,1ef6,1ef8
        5a:179,17b,17d,1e90,1e92,1e94 60:1fef 61:e0,e1,e2,e3,e4,e5,101,103,105,1ce,1df,1e1,1fb,201,203,227
        61:1e01,1ea1,1ea3,1ea5,1ea7,1ea9,1eab,1ead,1eaf,1eb1,1eb3,1eb5,1eb7 62:1e03,1e05,1e07
        63:e7,107,109,10b,10d,1e09 64:10f,1e0b,1e0d,1e0f,1e11,1e13
        65:e8,e9,ea,eb,113,115,117,119,11b,205,207,229,1e15,1e17,1e19,1e1b
        65:1e1d,1eb9,1ebb,1ebd,1ebf,1ec1,1ec3,1ec5,1ec7 66:1e1f 67:11d,11f,121,123,1e7,1f5,1e21
        68:125,21f,1e23,1e25,1e27,1e29,1e2b,1e96 69:ec,ed,ee,ef,129,12b,12d,12f,1d0,209,20b,1e2d,1e2f,1ec9,1ecb
        6a:135,1f0 6b:137,1e9,1e31,1e33,1e35 6c:13a,13c,13e,1e37,1e39,1e3b,1e3d 6d:1e3f,1e41,1e43
        6e:f1,144,146,148,1f9,1e45,1e47,1e49,1e4b 6f:f2,f3,f4,f5,f6,14d,14f,151,1a1,1d2,1eb,1ed,20d,20f,22b,22d
        6f:22f,231,1e4d,1e4f,1e51,1e53,1ecd,1ecf,1ed1,1ed3,1ed5,1ed7,1ed9,1edb,1edd,1edf 6f:1ee1,1ee3 70:1e55,1e57
        72:155,157,159,211,213,1e59,1e5b,1e5d,1e5f 73:15b,15d,15f,161,219,1e61,1e63,1e65,1e67,1e69
        74:163,165,21b,1e6b,1e6d,1e6f,1e71,1e97 75:f9,fa,fb,fc,169,16b,16d,16f,171,173,1b0,1d4,1d6,1d8,1da,1dc
        75:215,217,1e73,1e75,1e77,1e79,1e7b,1ee5,1ee7,1ee9,1eeb,1eed,1eef,1ef1 76:1e7d,1e7f
        77:175,1e81,1e83,1e85,1e87,1e89,1e98 78:1e8b,1e8d 79:fd,ff,177,233,1e8f,1e99,1ef3,1ef5,1ef7,1ef9
        7a:17a,17c,17e,1e91,1e93,1e95 a8:385,1fc1,1fed,1fee b4:1ffd b7:387 c6:1e2,1fc d8:1fe e6:1e3,1fd f8:1ff
        17f:1e9b 1b7:1ee 292:1ef 2b9:374
        391:386,1f08,1f09,1f0a,1f0b,1f0c,1f0d,1f0e,1f0f,1f88,1f89,1f8a,1f8b,1f8c,1f8d,1f8e
        391:1f8f,1fb8,1fb9,1fba,1fbb,1fbc 395:388,1f18,1f19,1f1a,1f1b,1f1c,1f1d,1fc8,1fc9
        397:389,1f28,1f29,1f2a,1f2b,1f2c,1f2d,1f2e,1f2f,1f98,1f99,1f9a,1f9b,1f9c,1f9d,1f9e 397:1f9f,1fca,1fcb,1fcc
        399:38a,3aa,1f38,1f39,1f3a,1f3b,1f3c,1f3d,1f3e,1f3f,1fd8,1fd9,1fda,1fdb
        39f:38c,1f48,1f49,1f4a,1f4b,1f4c,1f4d,1ff8,1ff9 3a1:1fec 3a5:38e,3ab,1f59,1f5b,1f5d,1f5f,1fe8,1fe9,1fea,1feb
        3a9:38f,1f68,1f69,1f6a,1f6b,1f6c,1f6d,1f6e,1f6f,1fa8,1fa9,1faa,1fab,1fac,1fad,1fae
        3a9:1faf,1ffa,1ffb,1ffc,2126
        3b1:3ac,1f00,1f01,1f02,1f03,1f04,1f05,1f06,1f07,1f70,1f71,1f80,1f81,1f82,1f83,1f84
        3b1:1f85,1f86,1f87,1fb0,1fb1,1fb2,1fb3,1fb4,1fb6,1fb7 3b5:3ad,1f10,1f11,1f12,1f13,1f14,1f15,1f72,1f73
        3b7:3ae,1f20,1f21,1f22,1f23,1f24,1f25,1f26,1f27,1f74,1f75,1f90,1f91,1f92,1f93,1f94
        3b7:1f95,1f96,1f97,1fc2,1fc3,1fc4,1fc6,1fc7
        3b9:390,3af,3ca,1f30,1f31,1f32,1f33,1f34,1f35,1f36,1f37,1f76,1f77,1fbe,1fd0,1fd1 3b9:1fd2,1fd3,1fd6,1fd7
        3bf:3cc,1f40,1f41,1f42,1f43,1f44,1f45,1f78,1f79 3c1:1fe4,1fe5
        3c5:3b0,3cb,3cd,1f50,1f51,1f52,1f53,1f54,1f55,1f56,1f57,1f7a,1f7b,1fe0,1fe1,1fe2 3c5:1fe3,1fe6,1fe7
        3c9:3ce,1f60,1f61,1f62,1f63,1f64,1f65,1f66,1f67,1f7c,1f7d,1fa0,1fa1,1fa2,1fa3,1fa4
        3c9:1fa5,1fa6,1fa7,1ff2,1ff3,1ff4,1ff6,1ff7 3d2:3d3,3d4 406:407 410:4d0,4d2 413:403 415:400,401,4d6
        416:4c1,4dc 417:4de 418:40d,419,4e2,4e4 41a:40c 41e:4e6 423:40e,4ee,4f0,4f2 427:4f4 42b:4f8 42d:4ec
        430:4d1,4d3 433:453 435:450,451,4d7 436:4c2,4dd 437:4df 438:439,45d,4e3,4e5 43a:45c 43e:4e7
        443:45e,4ef,4f1,4f3 447:4f5 44b:4f9 44d:4ed 456:457 474:476 475:477 4d8:4da 4d9:4db 4e8:4ea 4e9:4eb
        5d0:fb2e,fb2f,fb30 5d1:fb31,fb4c 5d2:fb32 5d3:fb33 5d4:fb34 5d5:fb35,fb4b 5d6:fb36 5d8:fb38 5d9:fb1d,fb39
        5da:fb3a 5db:fb3b,fb4d 5dc:fb3c 5de:fb3e 5e0:fb40 5e1:fb41 5e3:fb43 5e4:fb44,fb4e 5e6:fb46 5e7:fb47 5e8:fb48
        5e9:fb2a,fb2b,fb2c,fb2d,fb49 5ea:fb4a 5f2:fb1f 627:622,623,625 648:624 64a:626 6c1:6c2 6d2:6d3 6d5:6c0
        915.93c:958 916.93c:959 917.93c:95a 91c.93c:95b 921.93c:95c 922.93c:95d 928.93c:929 92b.93c:95e 92f.93c:95f
        930.93c:931 933.93c:934 9a1.9bc:9dc 9a2.9bc:9dd 9af.9bc:9df 9c7.9be:9cb 9c7.9d7:9cc a16.a3c:a59 a17.a3c:a5a
        a1c.a3c:a5b a2b.a3c:a5e a32.a3c:a33 a38.a3c:a36 b21.b3c:b5c b22.b3c:b5d b47.b3e:b4b b47.b56:b48 b47.b57:b4c
        b92.bd7:b94 bc6.bbe:bca bc6.bd7:bcc bc7.bbe:bcb c46.c56:c48 cbf.cd5:cc0 cc6.cc2:cca cc6.cc2.cd5:ccb
        cc6.cd5:cc7 cc6.cd6:cc8 d46.d3e:d4a d46.d57:d4c d47.d3e:d4b dd9.dca:dda dd9.dcf:ddc dd9.dcf.dca:ddd
        dd9.ddf:dde f40.fb5:f69 f42.fb7:f43 f4c.fb7:f4d f51.fb7:f52 f56.fb7:f57 f5b.fb7:f5c f71.f72:f73 f71.f74:f75
        f71.f80:f81 f90.fb5:fb9 f92.fb7:f93 f9c.fb7:f9d fa1.fb7:fa2 fa6.fb7:fa7 fab.fb7:fac fb2.f80:f76 fb3.f80:f78
        1025.102e:1026 1b05.1b35:1b06 1b07.1b35:1b08 1b09.1b35:1b0a 1b0b.1b35:1b0c 1b0d.1b35:1b0e 1b11.1b35:1b12
        1b3a.1b35:1b3b 1b3c.1b35:1b3d 1b3e.1b35:1b40 1b3f.1b35:1b41 1b42.1b35:1b43 1fbf:1fcd,1fce,1fcf
        1ffe:1fdd,1fde,1fdf 2190:219a 2192:219b 2194:21ae 21d0:21cd 21d2:21cf 21d4:21ce 2203:2204 2208:2209 220b:220c
        2223:2224 2225:2226 223c:2241 2243:2244 2245:2247 2248:2249 224d:226d 2261:2262 2264:2270 2265:2271 2272:2274
        2273:2275 2276:2278 2277:2279 227a:2280 227b:2281 227c:22e0 227d:22e1 2282:2284 2283:2285 2286:2288 2287:2289
        2291:22e2 2292:22e3 22a2:22ac 22a8:22ad 22a9:22ae 22ab:22af 22b2:22ea 22b3:22eb 22b4:22ec 22b5:22ed 2add:2adc
        3008:2329 3009:232a 3046.3099:3094 304b.3099:304c 304d.3099:304e 304f.3099:3050 3051.3099:3052 3053.3099:3054
        3055.3099:3056 3057.3099:3058 3059.3099:305a 305b.3099:305c 305d.3099:305e 305f.3099:3060 3061.3099:3062
        3064.3099:3065 3066.3099:3067 3068.3099:3069 306f.3099:3070 306f.309a:3071 3072.3099:3073 3072.309a:3074
        3075.3099:3076 3075.309a:3077 3078.3099:3079 3078.309a:307a 307b.3099:307c 307b.309a:307d 309d.3099:309e
        30a6.3099:30f4 30ab.3099:30ac 30ad.3099:30ae 30af.3099:30b0 30b1.3099:30b2 30b3.3099:30b4 30b5.3099:30b6
        30b7.3099:30b8 30b9.3099:30ba 30bb.3099:30bc 30bd.3099:30be 30bf.3099:30c0 30c1.3099:30c2 30c4.3099:30c5
        30c6.3099:30c7 30c8.3099:30c9 30cf.3099:30d0 30cf.309a:30d1 30d2.3099:30d3 30d2.309a:30d4 30d5.3099:30d6
        30d5.309a:30d7 30d8.3099:30d9 30d8.309a:30da 30db.3099:30dc 30db.309a:30dd 30ef.3099:30f7 30f0.3099:30f8
        30f1.3099:30f9 30f2.3099:30fa 30fd.3099:30fe 3b9d:fad2 4018:fad3 4039:fad4 4e0d:f967 4e26:fa70 4e32:f905
        4e39:f95e 4e82:f91b 4e86:f9ba 4eae:f977 4ec0:f9fd 4ee4:f9a8 4f80:fa73 4f86:f92d 4f8b:f9b5 4fae:fa30 4fbf:f965
        502b:f9d4 50da:f9bb 50e7:fa31 5140:fa0c 5145:fa74 514d:fa32 5168:fa72 5169:f978 516d:f9d1 5180:fa75 51b5:fa71
        51b7:f92e 51c9:f979 51cc:f955 51dc:f954 51de:fa15 5207:fa00 5217:f99c 5229:f9dd 523a:f9ff 5289:f9c7 529b:f98a
        52a3:f99d 52c7:fa76 52c9:fa33 52d2:f952 52de:f92f 52e4:fa34 52f5:f97f 52fa:fa77 5317:f963 533f:f9eb 5351:fa35
        5375:f91c 53c3:f96b 53e5:f906 540f:f9de 541d:f9ed 5442:f980 54bd:f99e 5555:fa79 5587:f90b 5599:fa7a
        559d:fa36,fa78 55c0:fa0d 55e2:fa7b 5606:fa37 5668:fa38 56f9:f9a9 5840:fa39 585a:fa10,fa7c 585e:f96c 58a8:fa3a
        58b3:fa7d 58d8:f94a 58df:f942 5944:fa7e 5948:f90c 5951:f909 5954:fa7f 5973:f981 5a62:fa80 5b28:fa81 5b85:fa04
        5be7:f95f,f9aa 5bee:f9bc 5c3f:f9bd 5c62:f94b 5c64:fa3b 5c65:f9df 5c6e:fa3c 5d19:f9d5 5d50:f921 5dba:f9ab
        5e74:f98e 5ea6:fa01 5ec9:f9a2 5eca:f928 5ed2:fa82 5ed3:fa0b 5ed9:fa83 5eec:f982 5f04:f943 5f69:fa84 5f8b:f9d8
        5fa9:f966 5fad:fa85 5ff5:f9a3 6012:f960 601c:f9ac 6075:fa6b 6094:fa3d 60d8:fa86 60e1:f9b9 6108:fa88 6144:f9d9
        614e:fa87 6160:fa8a 6168:fa3e 618e:fa3f,fa89 6190:f98f 61f2:fa40,fa8b 61f6:f90d 6200:f990 622e:f9d2 6234:fa8c
        62c9:f925 62cf:f95b 62d3:fa02 62fe:f973 637b:f9a4 63a0:f975 63c4:fa8d 641c:fa8e 6452:fa8f 649a:f991 64c4:f930
        654f:fa41 6556:fa90 6578:f969 6599:f9be 65c5:f983 65e2:fa42 6613:f9e0 6674:fa12,fa91 6688:f9c5 6691:fa43
        66b4:fa06 66c6:f98b 66f4:f901 6717:f929,fa92 671b:fa93 674e:f9e1 6756:fa94 677b:f9c8 6797:f9f4 67f3:f9c9
        6817:f9da 6881:f97a 6885:fa44 68a8:f9e2 6a02:f914,f95c,f9bf 6a13:f94c 6ad3:f931 6b04:f91d 6b77:f98c 6b79:fa95
        6bae:f9a5 6bba:f970,fa96 6c88:f972 6ccc:f968 6ce5:f9e3 6d1b:f915 6d1e:fa05 6d41:f9ca,fa97 6d6a:f92a 6d77:fa45
        6dcb:f9f5 6dda:f94d 6dea:f9d6 6e1a:fa46 6e9c:f9cb 6eba:f9ec 6ecb:fa99 6ed1:f904 6edb:fa98 6f0f:f94e
        6f22:fa47,fa9a 6f23:f992 6feb:f922 6ffe:f984 701e:fa9b 7099:f9fb 70c8:f99f 70d9:f916 7149:f993 716e:fa48,fa9c
        71ce:f9c0 71d0:f9ee 7210:f932 721b:f91e 722b:fa49 7235:fa9e 7262:f946 72af:fa9f 72c0:f9fa 72fc:f92b
        732a:fa16,faa0 7375:f9a7 7387:f961,f9db 73b2:f9ad 73de:f917 7406:f9e4 7409:f9cc 7422:fa4a 7469:f9ae 7471:faa1
        7489:f994 7498:f9ef 7506:faa2 753b:faa3 7559:f9cd 7565:f976 7570:f962 75e2:f9e5 761d:faa4 761f:faa5 7642:f9c1
        7669:f90e 76ca:fa17,faa6 76db:faa7 76e7:f933 76f4:faa8 7701:f96d 7740:faaa 774a:faa9 77a7:fa9d 786b:f9ce
        788c:f93b 7891:fa4b 78ca:f947 78cc:faab 78fb:f964 792a:f985 793c:fa18 793e:fa4c 7948:fa4e 7949:fa4d 7950:fa4f
        7956:fa50 795d:fa51 795e:fa19 7965:fa1a 797f:f93c 798d:fa52 798e:fa53 798f:fa1b 79ae:f9b6 79ca:f995 7a1c:f956
        7a40:fa54 7a81:fa55 7ab1:faac 7acb:f9f7 7b20:f9f8 7bc0:fa56,faad 7c3e:f9a6 7c60:f944 7c7b:faae 7c92:f9f9
        7cbe:fa1d 7cd6:fa03 7ce7:f97b 7d10:f9cf 7d22:f96a 7d2f:f94f 7d5b:faaf 7da0:f93d 7dbe:f957 7df4:f996,fa57,fab0
        7e09:fa58 7e37:f950 7e41:fa59 7f3e:fab1 7f72:fa5a 7f79:f9e6 7f85:f90f 7f9a:f9af 7fbd:fa1e 8001:f934
        8005:fa5b,fab2 8046:f9b0 806f:f997 807e:f945 808b:f953 81d8:f926 81e8:f9f6 81ed:fa5c 8218:fa6d 826f:f97c
        8279:fa5d,fa5e 82e5:f974 8336:f9fe 8352:fab3 83c9:f93e 83ef:fab4 83f1:f958 843d:f918 8449:f96e 8457:fa5f
        84ee:f999 84fc:f9c2 85cd:f923 85fa:f9f0 8606:f935 8612:fa20 862d:f91f 863f:f910 865c:f936 8779:fab5 87ba:f911
        881f:f927 884c:fa08 88c2:f9a0 88cf:f9e7 88e1:f9e8 88f8:f912 8910:fa60 8941:fab6 8964:f924 8986:fab7 898b:fa0a
        8996:fa61,fab8 8aaa:f96f,f9a1 8abf:fab9 8acb:fabb 8ad2:f97d 8ad6:f941 8aed:fabe 8af8:fa22,faba 8afe:f95d,fabd
        8b01:fa62,fabc 8b39:fa63,fabf 8b58:f9fc 8b80:f95a 8b8a:fac0 8c48:f900 8cc2:f948 8cc8:f903 8cd3:fa64
        8d08:fa65,fac1 8def:f937 8eca:f902 8f26:f998 8f2a:f9d7 8f38:fac2 8f3b:fa07 8f62:f98d 8fb0:f971 8fb6:fa66
        9023:f99a 9038:fa25,fa67 9072:fac3 907c:f9c3 908f:f913 90ce:f92c 90de:fa2e 90fd:fa26 916a:f919 9199:fac4
        91b4:f9b7 91cc:f9e9 91cf:f97e 91d1:f90a 9234:f9b1 9276:fac5 9304:f93f 934a:f99b 95ad:f986 962e:f9c6 964b:f951
        964d:fa09 9675:f959 9678:f9d3 967c:fac6 9686:f9dc 96a3:f9f1 96b7:fa2f 96b8:f9b8 96e2:f9ea 96e3:fa68,fac7
        96f6:f9b2 96f7:f949 9732:f938 9748:f9b3 9756:fa1c,fac8 97db:fac9 97ff:fa69,faca 980b:facb 9818:f9b4
        983b:fa6a,facc 985e:f9d0 98ef:fa2a 98fc:fa2b 9928:fa2c 99f1:f91a 9a6a:f987 9b12:facd 9b6f:f939 9c57:f9f2
        9db4:fa2d 9dfa:f93a 9e1e:f920 9e7f:f940 9e97:f988 9e9f:f9f3 9ece:f989 9f43:fad8 9f8d:f9c4 9f8e:fad9
        9f9c:f907,f908,face 22844:fad0 2284a:facf 233d5:fad1 242ee:fa6c 25249:fad5 25cd0:fad6 27ed3:fad7
        2985:ff5f 2986:ff60 3002:ff61 300c:ff62 300d:ff63 3001:ff64 30fb:ff65 30f2:ff66 30a1:ff67 30a3:ff68 30a5:ff69
        30a7:ff6a 30a9:ff6b 30e3:ff6c 30e5:ff6d 30e7:ff6e 30c3:ff6f 30fc:ff70 30a2:ff71 30a4:ff72 30a6:ff73 30a8:ff74
        30aa:ff75 30ab:ff76 30ad:ff77 30af:ff78 30b1:ff79 30b3:ff7a 30b5:ff7b 30b7:ff7c 30b9:ff7d 30bb:ff7e 30bd:ff7f
        30bf:ff80 30c1:ff81 30c4:ff82 30c6:ff83 30c8:ff84 30ca:ff85 30cb:ff86 30cc:ff87 30cd:ff88 30ce:ff89 30cf:ff8a
        30d2:ff8b 30d5:ff8c 30d8:ff8d 30db:ff8e 30de:ff8f 30df:ff90 30e0:ff91 30e1:ff92 30e2:ff93 30e4:ff94 30e6:ff95
        30e8:ff96 30e9:ff97 30ea:ff98 30eb:ff99 30ec:ff9a 30ed:ff9b 30ef:ff9c 30f3:ff9d 3099:ff9e 309a:ff9f 1160:ffa0
        1100:ffa1 1101:ffa2 11aa:ffa3 1102:ffa4 11ac:ffa5 11ad:ffa6 1103:ffa7 1104:ffa8 1105:ffa9 11b0:ffaa 11b1:ffab
        11b2:ffac 11b3:ffad 11b4:ffae 11b5:ffaf 111a:ffb0 1106:ffb1 1107:ffb2 1108:ffb3 1121:ffb4 1109:ffb5 110a:ffb6
        110b:ffb7 110c:ffb8 110d:ffb9 110e:ffba 110f:ffbb 1110:ffbc 1111:ffbd 1112:ffbe 1161:ffc2 1162:ffc3 1163:ffc4
        1164:ffc5 1165:ffc6 1166:ffc7 1167:ffca 1168:ffcb 1169:ffcc 116a:ffcd 116b:ffce 116c:ffcf 116d:ffd2 116e:ffd3
        116f:ffd4 1170:ffd5 1171:ffd6 1172:ffd7 1173:ffda 1174:ffdb 1175:ffdc a2:ffe0 a3:ffe1 ac:ffe2 20:ffe3 a6:ffe4
        a5:ffe5 20a9:ffe6 2502:ffe8 2190:ffe9 2191:ffea 2192:ffeb 2193:ffec 25a0:ffed 25cb:ffee
        """
}
