import type { Vocabulary } from './vocabulary.js';

export const SPANISH: Vocabulary = {
  client: `prospecto(s), referido, referida, revisión anual, revisión de cartera, revisión de portafolio,
    primera reunión, primera cita, reunión inicial, consulta inicial, preparación de jubilación,
    preparación para la jubilación, plan de retiro, sucesoria, seguro de viaje, firma de, traspaso, aportación,
    rescate, apertura de cuenta, plan financiero, planificación financiera, planificación fiscal, perfil de riesgo,
    asesoría, asesoramiento, visita a domicilio`,

  affair: `jubilación, pensiones, afore, herencia, testamento, sucesión, fideicomiso, patrimonio, seguro de vida,
    hipoteca`,

  honorific: `sr, sra, sres, srta, señor, señora, señores, doña`,

  topic: `reunión, revisión, seguimiento, consulta, cartera, portafolio, inversión, inversiones, ahorro, seguro(s),
    impuestos, propuesta, planificación, planeación, familia, póliza, firma, notario`,

  gathering: `seminario web, interna, interno, reunión de equipo, reunión del equipo, reunión equipo, junta de equipo,
    comida de equipo, almuerzo de equipo, reunión de personal, reunión de socios, junta de socios, reunión comercial,
    reunión de ventas, reunión de oficina, candidato, candidata, gestora, mayorista`,

  trade: `formación, capacitación, curso, taller, seminario, conferencia, congreso, jornada, foro, proveedor,
    mercados, perspectivas, entrevista, auditoría, cnmv, mifid, blanqueo, cámara de comercio, desayuno de negocios,
    feria, reclutador, custodio, voluntariado, colega(s), promotoría, convención, aseguradora, alianza, colaborador`,

  office: `comité de, cumplimiento, equipo, socios, rrhh, recursos humanos, becario, reunión semanal, junta semanal,
    reunión diaria, junta directiva, consejo de administración, uno a uno, nómina, objetivos comerciales`,

  routine: `junta, sucursal, dirección, ventas, charla, gerente, gerencia, asistente, operaciones, informática`,

  personal: `dentista, médico, cita médica, revisión médica, fisio, fisioterapia, fisioterapeuta, pediatra, oculista,
    psicólogo, terapia, análisis de sangre, veterinario, peluquería, gimnasio, entrenamiento, natación, fútbol,
    recoger, llevar a los niños, guardería, tutoría, supermercado, recados, mandados, trámites, itv, fontanero,
    asuntos personales, asunto personal, asuntos propios, tiempo personal, vacaciones, día libre, festivo, feriado,
    teletrabajo, fuera de la oficina, fuera de oficina, no disponible, no agendar, no reservar, no molestar,
    sin reuniones, sin citas, bloqueado, bloqueo, concentración, facturación, gastos, prospección, estudiar,
    cena familiar, comida familiar, barbería, cine, boletín, llevar niños, llevar a, dejar a los niños, al colegio,
    al cole, a la escuela, ortodoncista, dermatólogo, ginecólogo, oftalmólogo, podólogo, chequeo médico, vacuna,
    masaje, manicura, corte de pelo, pesas, baloncesto, catequesis, extraescolares, tintorería, lavandería,
    cambio de aceite, plomero, electricista, pasear al perro, redes sociales, devolver llamadas, buscar a, ir por,
    kínder, piñata, uñas, tinte, barbero, peluquero, colegiatura, carne asada, novena,
    nutrióloga, nutriólogo, cardiólogo, ambulatorio, analítica, mercadona, comunión, bautizo, quinceañera,
    dominó, béisbol, fut, tenis, baile, bici, diligencias, cumple, partido, concierto, teatro,
    piscina municipal, perro, lavar carro, con amigas, con amigos, mis papás, recogida`,

  desk: `papeleo, pendientes, tareas, expedientes, informes, reportes, facturas, lista(s), archivos, seguimientos,
    comisiones, cobranza, solicitudes, informe, reporte, órdenes, formularios, recibos, cartas, contabilidad`,

  alone: `almuerzo, almorzar, comida, comer, desayuno, cena, descanso, pausa, siesta, deporte, ejercicio, correr,
    caminar, paseo, colegio, cole, escuela, niño(s), niña(s), hijo(s), hija(s), mamá, en familia, con la familia,
    cumpleaños, misa, banco, compras, bloque, reservado, privado, lectura, trabajo, cafecito, merienda, abuela,
    abuelo, fiesta, boda, clase(s), farmacia, iglesia, mecánico, limpieza, mami, papás, abuelita, abuelito, abuelos,
    tía, tío, hermano, hermana, primo(s), suegra, suegro(s), esposa, esposo, amigo(s), amiga(s), vecinos,
    nieto(s), nieta, regalo, carro, coche, parque, playa, mudanza`,

  task: `preparación, notas, apuntes, correo(s), administración, administrativo, administrativas, margen, papeles,
    cotización, cotizaciones, expediente, acta, captura`,

  chore: `preparar, redactar, enviar, terminar, elaborar, actualizar, responder, recordatorio, recordar, por hacer,
    imprimir, archivar, escanear, ordenar, escribir, leer, cotizar, armar, mandar, capturar, pagar, comprar, lavar,
    limpiar, arreglar, renovar, repasar, cuadrar, llenar, rellenar, subir, sacar, organizar, calcular`,

  travel: `viaje, viajar, traslado, desplazamiento, trayecto, vuelo, tren, ave a, autobús, aeropuerto, manejar,
    conducir, en camino, de camino, carretera, autopista, tráfico`,

  heading: `camino a, camino al, ir a, ir al, regreso a, vuelta a, salida a, salir hacia, manejar a, conducir a,
    viaje a, viajar a, vuelo a, traslado a, rumbo a`,

  toward: `hacia, para, hasta, desde, regreso, vuelta, antes, después`,

  with: `con`,

  and: `y`,

  contact: `cita, llamada(s), videollamada, visita, llamar`,

  filler: `el, los, las, del, al, una, mi, mis, por, sobre, tiempo, hora, oficina, casa, mañana, tarde, semanal,
    mensual, anual, diaria, lunes, martes, miércoles, jueves, viernes, dra, rv`,

  busy: `ocupado, ocupada, provisional, sin título`,
};
